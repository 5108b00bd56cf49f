package peers;

import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import org.apache.flink.api.common.eventtime.WatermarkStrategy;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.connector.sink2.Sink;
import org.apache.flink.api.connector.sink2.SinkWriter;
import org.apache.flink.api.connector.sink2.WriterInitContext;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.api.java.tuple.Tuple5;
import org.apache.flink.configuration.Configuration;
import org.apache.flink.connector.file.src.FileSource;
import org.apache.flink.connector.file.src.reader.SimpleStreamFormat;
import org.apache.flink.core.fs.FSDataInputStream;
import org.apache.flink.core.fs.Path;
import org.apache.flink.state.rocksdb.RocksDBOptionsFactory;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.DataStreamUtils;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.environment.StreamExecutionEnvironment;
import org.apache.flink.streaming.api.functions.windowing.WindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.rocksdb.ColumnFamilyOptions;
import org.rocksdb.DBOptions;
import org.rocksdb.HashLinkedListMemTableConfig;

/** Apache Flink's DataStream API on a local mini cluster. The system property "parallelism" is the windows'. */
public final class FlinkPeer {
    private static final int PARALLELISM = Integer.getInteger("parallelism", 1);

    /** User, window start, window end, n, total. */
    @SuppressWarnings("unchecked") // Flink's own Tuple5.copy() is.
    public static final class Row extends Tuple5<String, Long, Long, Long, Long> {}

    public static void main(String[] args) throws Exception {
        Job job = Job.of(args);
        var env = StreamExecutionEnvironment.createLocalEnvironment(PARALLELISM, configuration(job));
        var source = FileSource.forRecordStreamFormat(new Format(job.json()), new Path(job.input()))
                .build();
        var watermarks = WatermarkStrategy.<Event>forBoundedOutOfOrderness(Duration.ofMillis(job.delay()))
                .withTimestampAssigner((event, previous) -> event.ts);
        DataStream<Event> events = env.fromSource(source, watermarks, "events").setParallelism(1);

        // At parallelism 1 every key is already in its subtask: chain the window, and serialise nothing.
        KeySelector<Event, String> user = event -> event.user;
        KeyedStream<Event, String> keyed = PARALLELISM == 1
                ? DataStreamUtils.reinterpretAsKeyedStream(events, user, Types.STRING)
                : events.keyBy(user, Types.STRING);

        Duration size = Duration.ofMillis(job.size());
        Duration slide = Duration.ofMillis(job.slide());
        WindowAssigner<Object, TimeWindow> windows = job.kind().equals("session")
                ? EventTimeSessionWindows.withGap(size)
                : TumblingEventTimeWindows.of(slide);
        DataStream<Row> rows = keyed.window(windows).aggregate(new AddEvents(), new ToRow());
        if (job.kind().equals("sliding")) {
            // DataStream shares nothing between sliding windows, so slide over the tumbling slices made above.
            rows = DataStreamUtils.reinterpretAsKeyedStream(rows, row -> row.f0, Types.STRING)
                    .window(SlidingEventTimeWindows.of(size, slide))
                    .aggregate(new AddSlices(), new ToRow());
        }
        rows.sinkTo(new CsvSink(job.output()));
        env.execute();
        System.exit(0);
    }

    private static Configuration configuration(Job job) {
        var c = new Configuration();
        for (String key : new String[] {
            "rest.address",
            "rest.bind-address",
            "jobmanager.rpc.address",
            "jobmanager.bind-host",
            "taskmanager.host",
            "taskmanager.bind-host"
        }) {
            c.setString(key, "127.0.0.1");
        }
        c.setString("rest.bind-port", "0");
        c.setString("execution.runtime-mode", "STREAMING");
        c.setString("pipeline.object-reuse", "true");
        c.setString("pipeline.generic-types", "false"); // fail rather than fall back to Kryo
        c.setString("pipeline.auto-watermark-interval", "20 ms");
        if (job.rocksdb()) {
            c.setString("state.backend.type", "rocksdb");
            c.setString("taskmanager.memory.managed.size", "2g");
            c.setString("state.backend.rocksdb.writebuffer.size", "256m");
            c.setString("state.backend.rocksdb.options-factory", PointLookups.class.getName());
            c.setString("state.backend.rocksdb.timer-service.factory", "HEAP");
            c.setString("state.backend.rocksdb.use-bloom-filter", "true");
        }
        return c;
    }

    /** With timers on the heap and no checkpoints nothing iterates, so the memtable can be a hash table. */
    public static final class PointLookups implements RocksDBOptionsFactory {
        @Override
        public DBOptions createDBOptions(DBOptions options, Collection<AutoCloseable> handles) {
            return options.setAllowConcurrentMemtableWrite(false);
        }

        @Override
        public ColumnFamilyOptions createColumnOptions(ColumnFamilyOptions options, Collection<AutoCloseable> handles) {
            return options.setInplaceUpdateSupport(true)
                    .useCappedPrefixExtractor(32)
                    .setMemTableConfig(new HashLinkedListMemTableConfig().setBucketCount(2_000_000));
        }
    }

    private static final class Format extends SimpleStreamFormat<Event> {
        private final boolean json;

        Format(boolean json) {
            this.json = json;
        }

        @Override
        public Reader<Event> createReader(Configuration config, FSDataInputStream in) throws IOException {
            Events events = Events.open(in, json);
            return new Reader<>() {
                @Override
                public Event read() throws IOException {
                    return events.next();
                }

                @Override
                public void close() throws IOException {
                    events.close();
                }
            };
        }

        @Override
        public TypeInformation<Event> getProducedType() {
            return Types.POJO(Event.class);
        }
    }

    /** The accumulator is {n, total}. */
    private abstract static class Add<T> implements AggregateFunction<T, long[], long[]> {
        @Override
        public long[] createAccumulator() {
            return new long[2];
        }

        @Override
        public long[] getResult(long[] sums) {
            return sums;
        }

        @Override
        public long[] merge(long[] a, long[] b) {
            return plus(a, b[0], b[1]);
        }

        static long[] plus(long[] sums, long n, long total) {
            sums[0] += n;
            sums[1] += total;
            return sums;
        }
    }

    private static final class AddEvents extends Add<Event> {
        @Override
        public long[] add(Event event, long[] sums) {
            return plus(sums, 1, event.amount);
        }
    }

    private static final class AddSlices extends Add<Row> {
        @Override
        public long[] add(Row slice, long[] sums) {
            return plus(sums, slice.f3, slice.f4);
        }
    }

    private static final class ToRow implements WindowFunction<long[], Row, String, TimeWindow> {
        @Override
        public void apply(String user, TimeWindow window, Iterable<long[]> result, Collector<Row> out) {
            long[] sums = result.iterator().next();
            var row = new Row();
            row.setFields(user, window.getStart(), window.getEnd(), sums[0], sums[1]);
            out.collect(row);
        }
    }

    private record CsvSink(String path) implements Sink<Row> {
        @Override
        public SinkWriter<Row> createWriter(WriterInitContext context) throws IOException {
            var results = new Results(path);
            return new SinkWriter<>() {
                @Override
                public void write(Row row, Context unused) throws IOException {
                    results.add(row.f0, row.f1, row.f2, row.f3, row.f4);
                }

                @Override
                public void flush(boolean endOfInput) throws IOException {
                    results.flush();
                }

                @Override
                public void close() throws IOException {
                    results.close();
                }
            };
        }
    }
}
