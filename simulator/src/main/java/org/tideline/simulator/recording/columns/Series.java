package org.tideline.simulator.recording.columns;

import java.util.OptionalInt;

/** A number that changes from step to step, such as a watermark. Only its changes are kept. */
public final class Series {
    private final Column steps;
    private final Column values;
    private final long initial;
    private long latest;
    private long peak;

    public Series(Budget budget, long initial) {
        steps = new Column(budget);
        values = new Column(budget);
        this.initial = initial;
        latest = initial;
        peak = initial;
    }

    public void set(int step, long value) {
        if (value != latest) {
            steps.add(step);
            values.add(value);
            latest = value;
            peak = Math.max(peak, value);
        }
    }

    public long latest() {
        return latest;
    }

    public long peak() {
        return peak;
    }

    /** The value once this step is over. */
    public long at(int step) {
        int changes = steps.countUpTo(step);
        return changes == 0 ? initial : values.get(changes - 1);
    }

    /** The step of the highest change after one step and up to another; that other if there is no change. */
    public int stepOfPeak(int after, int upTo) {
        int highest = -1;
        long most = Long.MIN_VALUE;
        for (int change = steps.countUpTo(after), end = steps.countUpTo(upTo); change < end; change++) {
            long value = values.get(change);
            if (value > most) {
                most = value;
                highest = change;
            }
        }
        return highest < 0 ? upTo : steps.getInt(highest);
    }

    /** The step of each change. */
    public Column steps() {
        return steps;
    }

    /** The value after each change. */
    public Column values() {
        return values;
    }

    /** For a series that only rises: the step in which it first is at least this. */
    public OptionalInt stepReaching(long value) {
        int below = values.countUpTo(value - 1);
        return below < steps.size() ? OptionalInt.of(steps.getInt(below)) : OptionalInt.empty();
    }
}
