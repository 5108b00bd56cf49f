package org.tideline.simulator.recording;

import java.util.stream.IntStream;
import org.tideline.simulator.recording.columns.Column;

/**
 * Lays the steps along one line, for playing and scrubbing. A position is in microseconds of the replay clock, except
 * that quiet stretches are cut short and steps of the same millisecond are set a little apart.
 */
public final class Pacing {
    private static final long MICROS = 1000;
    private static final long NEVER_QUIET_MILLIS = 5000;
    private static final int USUAL_GAPS_UNTIL_QUIET = 10;
    private static final long LONGEST_BEAT = 250 * MICROS;
    private static final long ALL_BEATS = 5000 * MICROS;
    private static final int GAPS_SAMPLED = 2000;

    private final Steps steps;
    private final Column positions;

    Pacing(Steps steps) {
        this.steps = steps;
        positions = new Column(steps.budget);
        long usualGap = usualGap(steps);
        long quietFrom = Math.max(NEVER_QUIET_MILLIS, usualGap * USUAL_GAPS_UNTIL_QUIET);
        long shortened = Math.max(NEVER_QUIET_MILLIS / 2, usualGap * 2);
        long beat = Math.max(1, Math.min(LONGEST_BEAT, ALL_BEATS / steps.count()));
        long position = 0;
        positions.add(position);
        for (int step = 1; step < steps.count(); step++) {
            long gap = steps.clock(step) - steps.clock(step - 1);
            position += Math.max(beat, (gap > quietFrom ? shortened : gap) * MICROS);
            positions.add(position);
        }
    }

    /** The position of the last step. */
    public long length() {
        return positionOf(steps.last());
    }

    public long positionOf(int step) {
        return positions.get(step);
    }

    /** The last step at or before this position. */
    public int stepAt(long position) {
        return Math.max(0, positions.countUpTo(position) - 1);
    }

    long positionOf(int step, long clock) {
        if (step == steps.last() || clock == steps.clock(step)) {
            return positionOf(step);
        }
        double share = (double) (clock - steps.clock(step)) / (steps.clock(step + 1) - steps.clock(step));
        return positionOf(step) + (long) (share * (positionOf(step + 1) - positionOf(step)));
    }

    long clockAt(long position) {
        int step = stepAt(position);
        if (step == steps.last() || position <= 0) {
            return steps.clock(step);
        }
        double share = (double) (position - positionOf(step)) / (positionOf(step + 1) - positionOf(step));
        return steps.clock(step) + (long) (share * (steps.clock(step + 1) - steps.clock(step)));
    }

    /** The lower median of the gaps between steps, leaving out those of no length. */
    private static long usualGap(Steps steps) {
        int stride = steps.count() / GAPS_SAMPLED + 1;
        long[] gaps = IntStream.iterate(1, step -> step < steps.count(), step -> step + stride)
                .mapToLong(step -> steps.clock(step) - steps.clock(step - 1))
                .filter(gap -> gap > 0)
                .sorted()
                .toArray();
        return gaps.length == 0 ? 0 : gaps[(gaps.length - 1) / 2];
    }
}
