package org.tideline.engine.aggregate;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** The exact percentile, between the two nearest values where it falls on neither, as Flink SQL's PERCENTILE. */
record Percentile(double share, int slot) implements AggregateFunction {
    @Override
    public Type resultType() {
        return Type.Scalar.DOUBLE;
    }

    @Override
    public void add(Accumulator accumulator, Feed feed) {
        ranking(accumulator).increase(feed.value.asDouble(), feed.sign);
    }

    @Override
    public void merge(Accumulator into, Accumulator from, int sign) {
        Ranking target = ranking(into);
        ranking(from).counts.forEach((value, times) -> target.increase((Double) value, sign * times));
    }

    @Override
    public void writeResult(Accumulator accumulator, Row target, int field) {
        Ranking ranking = ranking(accumulator);
        if (ranking.size == 0) {
            target.setNull(field);
            return;
        }
        double place = share * (ranking.size - 1);
        double beyond = place - Math.floor(place);
        double lower = ranking.at((long) place);
        double upper = beyond == 0 ? lower : ranking.at((long) place + 1);
        target.set(field, lower == upper ? lower : (1 - beyond) * lower + beyond * upper);
    }

    @Override
    public void writeObjects(Accumulator accumulator, StateOutput out) {
        new ValueCounts(ranking(accumulator).counts).write(out);
    }

    @Override
    public void readObjects(Accumulator accumulator, StateInput in) {
        Ranking ranking = ranking(accumulator);
        new ValueCounts(ranking.counts).read(in);
        ranking.size =
                ranking.counts.values().stream().mapToLong(Long::longValue).sum();
    }

    private Ranking ranking(Accumulator accumulator) {
        return accumulator.object(slot, Ranking::new);
    }

    /** Sorted values with a bookmark at the last answer, from which a running percentile is a step or two away. */
    private static final class Ranking {
        final NavigableMap<Object, Long> counts = new TreeMap<>();
        long size;
        private Double bookmark = Double.NEGATIVE_INFINITY;
        private long belowBookmark;

        void increase(Double value, long times) {
            long present = counts.getOrDefault(value, 0L);
            long change = Math.max(times, -present);
            new ValueCounts(counts).increase(value, change);
            size += change;
            belowBookmark += value.compareTo(bookmark) < 0 ? change : 0;
        }

        double at(long index) {
            while (index < belowBookmark) {
                Map.Entry<Object, Long> lower = counts.lowerEntry(bookmark);
                bookmark = (Double) lower.getKey();
                belowBookmark -= lower.getValue();
            }
            for (Map.Entry<Object, Long> entry : counts.tailMap(bookmark).entrySet()) {
                bookmark = (Double) entry.getKey();
                if (index < belowBookmark + entry.getValue()) {
                    break;
                }
                belowBookmark += entry.getValue();
            }
            return bookmark;
        }
    }
}
