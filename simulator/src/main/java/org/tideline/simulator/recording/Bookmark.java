package org.tideline.simulator.recording;

/**
 * A place of the playhead that holds in any run of a pipeline: its start, its end, or a time on the clock.
 *
 * @param clock at the end, a time that the clock has been moved on to by hand, if any
 * @param stepsTaken how many steps of this millisecond, if not all
 */
public record Bookmark(Kind kind, long clock, int stepsTaken) {
    /** What the place is tied to. */
    public enum Kind {
        START,
        CLOCK,
        END
    }

    public static Bookmark of(Moment moment) {
        Steps steps = moment.recording().steps();
        int step = moment.step();
        long clock = moment.clock();
        boolean movedOn = clock > steps.clock(step);
        if (step == 0 && !movedOn) {
            return new Bookmark(Kind.START, clock, Steps.NEVER);
        }
        if (moment.isEnd()) {
            return new Bookmark(Kind.END, movedOn ? clock : Long.MIN_VALUE, Steps.NEVER);
        }
        boolean whole = steps.countUpTo(clock) == step + 1;
        return new Bookmark(Kind.CLOCK, clock, whole ? Steps.NEVER : step + 1 - steps.countUpTo(clock - 1));
    }

    public Moment in(Recording recording) {
        return switch (kind) {
            case START -> recording.after(0);
            case END -> recording.atClock(Math.max(clock, recording.end().clock()));
            case CLOCK -> {
                Moment whole = recording.atClock(clock);
                long step = recording.steps().countUpTo(clock - 1) - 1L + stepsTaken;
                yield step < whole.step() ? recording.after((int) step) : whole;
            }
        };
    }
}
