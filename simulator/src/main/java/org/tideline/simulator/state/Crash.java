package org.tideline.simulator.state;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.checkpoint.Checkpointing;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.checkpoint.Recovery;
import org.tideline.engine.data.Row;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Cancellation;

/**
 * A run on the plan's own backend that lost its job after one step, restored its last checkpoint and went on.
 *
 * @param checkpoint the one that was restored; 0 if there was none, so that the job began again
 * @param repeatedRows those that sinks had got since that checkpoint, and got again
 * @param rows those of the exactly-once result
 * @param beforeCrash the last rows that sinks had got by the crash
 * @param exactlyOnce the rows of the final result around the crash
 * @param sameAsUndisturbed whether a run without the crash gave the very same rows
 * @param laterFailure what ended the restored job early, if anything did
 */
public record Crash(
        Position crashed,
        Position restored,
        long checkpoint,
        long repeatedRows,
        long rows,
        List<SinkRow> beforeCrash,
        List<SinkRow> exactlyOnce,
        boolean sameAsUndisturbed,
        @Nullable Message laterFailure) {
    private static final int ROWS_ON_EACH_SIDE = 1000;

    /** Where a job stood, and what it held. */
    public record Position(int step, Map<String, Long> offsets, StateSize state) {
        static Position of(Job job, int step) {
            return new Position(
                    step,
                    job.sourceOffsets(),
                    job.measureState().values().stream().reduce(StateSize.EMPTY, StateSize::plus));
        }

        public long events() {
            return offsets.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    /** A row with its place among those of all sinks, counted from 0. */
    public record SinkRow(long index, String sink, long at, Row row) {}

    /** A line of what a sink without transactions would hold. */
    public record Delivery(SinkRow row, boolean replayed, boolean repeated) {}

    /** Interrupting the thread cancels it. */
    public static Crash after(int step, Recording recording) {
        int lastStep = Replay.lastWhole(step, recording);
        Recoveries heard = new Recoveries();
        try (RecoverableRun run =
                new RecoverableRun(new JobSetup(recording.plan()), Checkpointing.FOR_THIS_RUN, heard)) {
            Replay.take(lastStep + 1, run.job());
            Position crashed = Position.of(run.job(), lastStep);
            Outcome before = new Outcome(Long.MAX_VALUE, ROWS_ON_EACH_SIDE);
            run.deliverTo(before);
            run.crash();
            Recovery recovery = heard.last();
            int restoredStep = recovery.checkpoint() == 0
                    ? 0
                    : recording.steps().barriers().getInt((int) recovery.checkpoint() - 1);
            Position restored = Position.of(run.job(), restoredStep);
            Course course = Course.within(recording);
            Message failure = finish(run.job(), course).orElse(null);
            Outcome after = new Outcome(
                    before.count() + ROWS_ON_EACH_SIDE, before.kept().size() + ROWS_ON_EACH_SIDE);
            run.deliverTo(after);
            return new Crash(
                    crashed,
                    restored,
                    recovery.checkpoint(),
                    recovery.rowsWithdrawn(),
                    after.count(),
                    before.kept(),
                    after.kept(),
                    after.isSameAs(undisturbed(recording, course)),
                    failure);
        }
    }

    /** The rows up to the crash, and then all that the restored job wrote. */
    public List<Delivery> atLeastOnce() {
        long written = beforeCrash.isEmpty()
                ? 0
                : beforeCrash.get(beforeCrash.size() - 1).index() + 1;
        return Stream.concat(
                        beforeCrash.stream().map(row -> new Delivery(row, false, false)),
                        exactlyOnce.stream()
                                .filter(row -> row.index() >= written - repeatedRows)
                                .map(row -> new Delivery(row, true, row.index() < written)))
                .toList();
    }

    private static Outcome undisturbed(Recording recording, Course course) {
        Outcome outcome = new Outcome(0, 0);
        try (Job job = JobSetup.onHeap(recording.plan()).writingTo(outcome).start()) {
            finish(job, course);
        }
        return outcome;
    }

    private static Optional<Message> finish(Job job, Course course) {
        try {
            boolean going = true;
            while (going) {
                going = course.step(job);
            }
            return Optional.empty();
        } catch (TidelineException e) {
            Cancellation.check();
            return Optional.of(e.message());
        }
    }
}
