package org.tideline.simulator.state;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.checkpoint.Checkpoint;
import org.tideline.engine.checkpoint.CheckpointListener;
import org.tideline.engine.checkpoint.Checkpointing;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.BackendUsage;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.run.Cancellation;

/** Runs a plan once on its backend, and notes its figures on the way. */
final class MeasuredRun implements CheckpointListener {
    static final List<Figure> CONTENTS = List.of(Figure.ENTRIES, Figure.TIMERS, Figure.SERIALISED_BYTES);
    private static final Texts TEXTS = Texts.of(MeasuredRun.class);
    private static final int HEAP_BYTES_PER_ENTRY = 100;

    private final Plan plan;
    private final Course course;
    private final Schedule schedule;
    private final Map<Figure, List<Reading>> readings = new EnumMap<>(Figure.class);
    private final List<Checkpoint> checkpoints = new ArrayList<>();
    private int countedUpTo = -1;
    private boolean weighing = true;
    private int step;
    private long clock;
    private long events;
    private long failed;
    private long writtenBytes;

    MeasuredRun(Plan plan, Course course) {
        this.plan = plan;
        this.course = course;
        schedule = new Schedule(course);
    }

    /** Every backend holds the same entries, so they are counted only beyond where the heap's run ended. */
    MeasuredRun countingAfter(BackendRun heap) {
        BackendRun.Failure failure = heap.failure();
        countedUpTo = failure == null ? Integer.MAX_VALUE : failure.step();
        CONTENTS.forEach(figure -> readings.put(figure, new ArrayList<>(heap.of(figure))));
        return this;
    }

    /** For the other heap backend, which differs only in its checkpoints. */
    MeasuredRun workingLike(BackendRun heap) {
        weighing = false;
        readings.put(Figure.HEAP_BYTES, heap.of(Figure.HEAP_BYTES));
        return countingAfter(heap);
    }

    BackendRun run() {
        Message failure = null;
        try {
            if (plan.settings().checkpointEveryMillis() == 0) {
                try (Job job = new JobSetup(plan).start()) {
                    follow(job);
                }
            } else {
                try (RecoverableRun run = new RecoverableRun(new JobSetup(plan), Checkpointing.FOR_THIS_RUN, this)) {
                    follow(run.job());
                }
            }
        } catch (TidelineException e) {
            failure = e.message();
        } catch (OutOfMemoryError e) {
            failure = TEXTS.message(
                    "heapFull", ByteSizes.spell(Runtime.getRuntime().maxMemory()));
        }
        // An interrupt closes files, which must not pass for the run's own failure.
        Cancellation.check();
        return new BackendRun(
                plan.settings().backend(),
                readings,
                checkpoints,
                events,
                failure == null ? null : new BackendRun.Failure(step, clock, failure));
    }

    @Override
    public void onCheckpoint(Checkpoint checkpoint) {
        checkpoints.add(checkpoint);
        clock = checkpoint.time();
        failed += checkpoint.failure() == null ? 0 : 1;
        writtenBytes += checkpoint.writtenBytes();
        note(Figure.CHECKPOINTS, checkpoints.size() - failed);
        note(Figure.FAILED_CHECKPOINTS, failed);
        note(Figure.FULL_BYTES, checkpoint.fullBytes());
        note(Figure.WRITTEN_BYTES, writtenBytes);
        if (checkpoint.failure() == null) {
            note(Figure.DURATION, checkpoint.durationNanos());
        }
        if (plan.settings().backend() == Backend.ROCKSDB) {
            note(Figure.INCREMENTAL_BYTES, checkpoint.writtenBytes());
        }
    }

    private void follow(Job job) {
        try {
            while (course.step(job)) {
                clock = job.clock();
                if (schedule.isDue(job)) {
                    read(job);
                }
                step++;
            }
            step--;
            read(job);
        } catch (RunFailure e) {
            clock = job.clock();
            read(job);
            throw e;
        } finally {
            events = job.eventsRead();
        }
    }

    private void read(Job job) {
        long entries = 0;
        if (step > countedUpTo) {
            StateSize size = job.measureState().values().stream().reduce(StateSize.EMPTY, StateSize::plus);
            note(Figure.ENTRIES, size.entries());
            note(Figure.TIMERS, size.timers());
            note(Figure.SERIALISED_BYTES, size.serialisedBytes());
            entries = size.entries() + size.timers();
        }
        if (weighing) {
            BackendUsage usage = job.backend().measure();
            note(Figure.HEAP_BYTES, usage.heapBytes());
            if (plan.settings().backend() == Backend.ROCKSDB) {
                note(Figure.MEMTABLE_BYTES, usage.memtableBytes());
                note(Figure.FILE_BYTES, usage.fileBytes());
            }
            entries += usage.heapBytes() / HEAP_BYTES_PER_ENTRY;
        }
        schedule.spent(entries);
    }

    private void note(Figure figure, long value) {
        readings.computeIfAbsent(figure, first -> new ArrayList<>()).add(new Reading(step, clock, value));
    }
}
