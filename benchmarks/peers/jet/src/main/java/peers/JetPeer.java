package peers;

import com.hazelcast.config.Config;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.core.Hazelcast;
import com.hazelcast.function.FunctionEx;
import com.hazelcast.function.ToLongFunctionEx;
import com.hazelcast.jet.accumulator.LongLongAccumulator;
import com.hazelcast.jet.aggregate.AggregateOperation;
import com.hazelcast.jet.aggregate.AggregateOperation1;
import com.hazelcast.jet.core.AbstractProcessor;
import com.hazelcast.jet.core.DAG;
import com.hazelcast.jet.core.Edge;
import com.hazelcast.jet.core.Partitioner;
import com.hazelcast.jet.core.SlidingWindowPolicy;
import com.hazelcast.jet.core.TimestampKind;
import com.hazelcast.jet.core.Vertex;
import com.hazelcast.jet.core.Watermark;
import com.hazelcast.jet.core.function.KeyedWindowResultFunction;
import com.hazelcast.jet.core.processor.Processors;
import com.hazelcast.jet.core.processor.SinkProcessors;
import com.hazelcast.jet.datamodel.KeyedWindowResult;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Hazelcast Jet's Core API on one embedded member. The system property "parallelism" is the windows'. */
public final class JetPeer {
    private static final int PARALLELISM = Integer.getInteger("parallelism", 1);

    public static void main(String[] args) {
        try {
            DAG dag = dag(Job.of(args));
            Hazelcast.newHazelcastInstance(config()).getJet().newLightJob(dag).join();
            System.exit(0);
        } catch (RuntimeException e) {
            e.printStackTrace();
            System.exit(1); // the member's threads would keep the process alive
        }
    }

    private static DAG dag(Job job) {
        // Flink merges sessions that only touch and Jet does not: widen the gap by 1 ms, and take it off the end.
        boolean session = job.kind().equals("session");
        long widened = session ? 1 : 0;
        FunctionEx<Event, String> user = event -> event.user;
        ToLongFunctionEx<Event> time = event -> event.ts;
        KeyedWindowResultFunction<String, long[], KeyedWindowResult<String, long[]>> row = KeyedWindowResult::new;

        var dag = new DAG();
        Vertex events = dag.newVertex("events", () -> new Source(job)).localParallelism(1);
        Vertex windows = dag.newVertex(
                        "windows",
                        session
                                ? Processors.aggregateToSessionWindowP(
                                        job.size() + widened, 0, List.of(time), List.of(user), countAndSum(), row)
                                : Processors.aggregateToSlidingWindowP(
                                        List.of(user),
                                        List.of(time),
                                        TimestampKind.EVENT,
                                        SlidingWindowPolicy.slidingWinPolicy(job.size(), job.slide()),
                                        0,
                                        countAndSum(),
                                        row))
                .localParallelism(PARALLELISM);
        Vertex out = dag.newVertex(
                        "out",
                        SinkProcessors.<Results, KeyedWindowResult<String, long[]>>writeBufferedP(
                                context -> new Results(job.output()),
                                (results, r) -> results.add(
                                        r.key(), r.start(), r.end() - widened, r.result()[0], r.result()[1]),
                                results -> {},
                                Results::close))
                .localParallelism(1);
        return dag.edge(Edge.between(events, windows).partitioned(user, Partitioner.HASH_CODE))
                .edge(Edge.between(windows, out));
    }

    /** A lone member on loopback. By default it would listen everywhere, probe for clouds and phone home. */
    private static Config config() {
        var config = new Config()
                .setProperty("hazelcast.phone.home.enabled", "false")
                .setProperty("hazelcast.discovery.enabled", "false")
                .setProperty("hazelcast.socket.bind.any", "false")
                .setProperty("hazelcast.local.localAddress", "127.0.0.1")
                .setProperty("hazelcast.shutdownhook.enabled", "false")
                .setProperty("hazelcast.logging.type", "none")
                .setProperty("hazelcast.partition.count", "8");
        config.getNetworkConfig().setPort(0).getInterfaces().setEnabled(true).addInterface("127.0.0.1");
        JoinConfig join = config.getNetworkConfig().getJoin();
        join.getAutoDetectionConfig().setEnabled(false);
        join.getMulticastConfig().setEnabled(false);
        join.getTcpIpConfig().setEnabled(false);
        join.getAwsConfig().setEnabled(false);
        join.getGcpConfig().setEnabled(false);
        join.getAzureConfig().setEnabled(false);
        join.getKubernetesConfig().setEnabled(false);
        join.getEurekaConfig().setEnabled(false);
        config.getMetricsConfig().setEnabled(false);
        config.getJetConfig().setEnabled(true).setCooperativeThreadCount(PARALLELISM);
        config.getJetConfig().getDefaultEdgeConfig().setQueueSize(8192);
        return config;
    }

    private static AggregateOperation1<Event, LongLongAccumulator, long[]> countAndSum() {
        return AggregateOperation.withCreate(LongLongAccumulator::new)
                .<Event>andAccumulate((sums, event) -> plus(sums, 1, event.amount))
                .andCombine((sums, other) -> plus(sums, other.get1(), other.get2()))
                .andDeduct((sums, other) -> plus(sums, -other.get1(), -other.get2()))
                .andExportFinish(sums -> new long[] {sums.get1(), sums.get2()});
    }

    private static void plus(LongLongAccumulator sums, long n, long total) {
        sums.set1(sums.get1() + n);
        sums.set2(sums.get2() + total);
    }

    /** The file's events, with a watermark for each second of event time, as Jet's own planner would throttle it. */
    private static final class Source extends AbstractProcessor {
        private final Events events;
        private final long delay;
        private long watermark = Long.MIN_VALUE;
        private Object pending;

        Source(Job job) throws IOException {
            events = Events.open(new FileInputStream(job.input()), job.json());
            delay = job.delay();
        }

        @Override
        public boolean complete() {
            try {
                while (pending == null || tryEmit(pending)) {
                    if (pending instanceof Event event && event.ts - delay >= watermark + 1000) {
                        watermark = event.ts - delay;
                        pending = new Watermark(watermark);
                    } else if ((pending = events.next()) == null) {
                        return true;
                    }
                }
                return false;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        @Override
        public boolean isCooperative() {
            return false;
        }

        @Override
        public void close() throws IOException {
            events.close();
        }
    }
}
