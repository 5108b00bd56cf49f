package org.tideline.simulator.inspect;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.HdrHistogram.Histogram;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.run.Cancellation;

/** Reads a source once, in bounded memory, in the order in which a run would. */
public final class Inspector {
    private static final Texts TEXTS = Texts.of(Inspector.class);
    private static final double[] PERCENTS = {50, 90, 99, 99.9, 99.99};
    private static final long[] BUCKETS = {
        0, 10, 100, 1000, 10_000, 60_000, 600_000, 3_600_000, 86_400_000, Long.MAX_VALUE
    };
    private static final int MOST_KEYS = 1_000_000;
    private static final int MOST_PARTITIONS = 10_000;
    private static final int BUSIEST_SHOWN = 5;

    private final SourceData data;
    private final @Nullable FieldPath key;
    private final @Nullable FieldPath partition;
    private final Histogram lags = new Histogram(3);
    private final long[] bucketRows = new long[BUCKETS.length];
    private final Map<@Nullable Object, long[]> rowsByKey = new HashMap<>();
    private final Map<@Nullable Object, long[]> newestByPartition = new HashMap<>();
    private final Front front = new Front();
    private long invalidRows;
    private long first = Long.MAX_VALUE;
    private long maxLag;
    private boolean allKeysCounted = true;

    /** The source must be valid, and have an event time. */
    public Inspector(PlannedNode source, @Nullable String keyField) {
        data = requireNonNull(source.blueprint().source());
        Arguments arguments = new Arguments(source.node().properties());
        if (arguments.find(SourceParameters.EVENT_TIME).isEmpty()) {
            throw TEXTS.error("noEventTime");
        }
        key = keyField == null ? null : FieldPath.require(data.schema(), keyField);
        partition = arguments
                .find(SourceParameters.PARTITION_BY)
                .map(name -> FieldPath.require(data.schema(), name))
                .orElse(null);
    }

    /**
     * Reads all events.
     *
     * @param everyField whether to decode those that it does not need too, so that their types are certain afterwards
     * @throws SourceRevised if the source must be planned again
     * @throws CancellationException if the thread is interrupted
     */
    public Inspection inspect(boolean everyField, DoubleConsumer progress) {
        BitSet wanted = new BitSet();
        wanted.set(0, data.schema().size(), everyField);
        Stream.of(key, partition).filter(Objects::nonNull).forEach(field -> wanted.set(field.index()));
        try (EventReader reader = data.open(wanted)) {
            for (EventBatch batch = reader.next(); batch != null; batch = reader.next()) {
                Cancellation.check();
                invalidRows += batch.invalidRows().size();
                for (int index = 0; index < batch.size(); index++) {
                    add(batch.row(index), batch.eventTime(index), batch.line(index));
                }
                progress.accept(reader.progress());
            }
        }
        front.finish();
        return result();
    }

    private void add(Row row, long time, long line) {
        long[] newest = newestByPartition.computeIfAbsent(
                partition == null ? null : partition.valueIn(row), unseen -> new long[] {Long.MIN_VALUE});
        if (newestByPartition.size() > MOST_PARTITIONS) {
            throw new DataException(TEXTS.message("tooManyPartitions", MOST_PARTITIONS));
        }
        newest[0] = Math.max(newest[0], time);
        long lag = newest[0] - time;
        lags.recordValue(lag);
        maxLag = Math.max(maxLag, lag);
        int bucket = Arrays.binarySearch(BUCKETS, lag);
        bucketRows[bucket < 0 ? -bucket - 1 : bucket]++;
        first = Math.min(first, time);
        front.add(time, line);
        if (key != null) {
            count(key.valueIn(row));
        }
    }

    private void count(@Nullable Object value) {
        long[] rows = rowsByKey.get(value);
        if (rows != null) {
            rows[0]++;
        } else if (rowsByKey.size() < MOST_KEYS) {
            rowsByKey.put(value, new long[] {1});
        } else {
            allKeysCounted = false;
        }
    }

    private Inspection result() {
        long rows = lags.getTotalCount();
        int lastBucket = IntStream.range(0, BUCKETS.length)
                .filter(bucket -> bucketRows[bucket] > 0)
                .max()
                .orElse(0);
        return new Inspection(
                rows,
                invalidRows,
                rows == 0 ? 0 : first,
                rows == 0 ? 0 : front.newest(),
                rows - bucketRows[0],
                maxLag,
                Arrays.stream(PERCENTS)
                        .mapToObj(percent -> new Inspection.Percentile(
                                percent, Math.min(maxLag, lags.getValueAtPercentile(percent))))
                        .toList(),
                IntStream.rangeClosed(0, lastBucket)
                        .mapToObj(bucket -> new Inspection.Bucket(BUCKETS[bucket], bucketRows[bucket]))
                        .toList(),
                newestByPartition.size(),
                key == null ? null : new Inspection.KeySpread(rowsByKey.size(), allKeysCounted, busiest()),
                front.gaps(),
                front.outlierCount(),
                front.outliers());
    }

    private List<Inspection.KeyCount> busiest() {
        Comparator<Inspection.KeyCount> order = Comparator.comparingLong((Inspection.KeyCount count) -> -count.rows())
                .thenComparing(Inspection.KeyCount::key, Values.ORDER);
        List<Inspection.KeyCount> busiest = new ArrayList<>();
        rowsByKey.forEach((value, rows) -> {
            busiest.add(new Inspection.KeyCount(value, rows[0]));
            busiest.sort(order);
            busiest.subList(Math.min(busiest.size(), BUSIEST_SHOWN), busiest.size())
                    .clear();
        });
        return List.copyOf(busiest);
    }
}
