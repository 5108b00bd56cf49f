package org.tideline.engine.runtime;

import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.heap.HeapBackend;
import org.tideline.engine.state.rocksdb.RocksBackend;
import org.tideline.engine.state.rocksdb.RocksFiles;
import org.tideline.engine.state.rocksdb.RocksSettings;
import org.tideline.engine.trace.TraceListener;

/** Says how a plan is to be run. By default: on its own backend, from the start, unwatched, writing nothing. */
public final class JobSetup {
    /** Under a heap budget, RocksDB's write-back cache gets this part of it. */
    private static final int CACHES_IN_BUDGET = 4;

    private final Plan plan;
    private Backend backend;
    private RocksSettings rocks;
    private Sinks sinks = Sinks.DISCARD;
    private @Nullable TraceListener listener;
    private LongConsumer onBarrier = number -> {};
    private boolean metered;

    /** Only the plan's valid nodes are run. */
    public JobSetup(Plan plan) {
        this.plan = plan;
        Settings settings = plan.settings();
        backend = settings.backend();
        long share = settings.heapBudgetBytes() / CACHES_IN_BUDGET;
        rocks = settings.heapBudgetBytes() > 0 && share < settings.rocks().writeBackBytes()
                ? settings.rocks().withWriteBackBytes(share)
                : settings.rocks();
    }

    /** The heap stands in for the plan's backend, so the heap budget holds only if it would hold there. */
    public static JobSetup onHeap(Plan plan) {
        Settings own = plan.settings();
        long budgetBytes = own.backend() == Backend.ROCKSDB ? 0 : own.heapBudgetBytes();
        return new JobSetup(plan.withSettings(own.with(Backend.MEMORY, own.checkpointEveryMillis(), budgetBytes)));
    }

    public Plan plan() {
        return plan;
    }

    public Settings settings() {
        return plan.settings();
    }

    public Backend backend() {
        return backend;
    }

    public JobSetup on(Backend other) {
        backend = other;
        return this;
    }

    public JobSetup onRocksDb(RocksSettings other) {
        rocks = other;
        return on(Backend.ROCKSDB);
    }

    public JobSetup writingTo(Sinks other) {
        sinks = other;
        return this;
    }

    public JobSetup tracedBy(TraceListener other) {
        listener = other;
        return this;
    }

    /** Counts what {@link Job#work} tells. Tracing reads some state of its own, so measure in a run without it. */
    public JobSetup measuringWork() {
        metered = true;
        return this;
    }

    /** Told each barrier's number once it has passed all nodes, when the job is ready for a snapshot. */
    public JobSetup onBarrier(LongConsumer other) {
        onBarrier = other;
        return this;
    }

    /** Opens the sources. Like any step, this may end in {@link SourceRevised}. */
    public Job start() {
        return launch(openBackend(), job -> {});
    }

    /** Goes on from a snapshot of a job with the same plan, taken on any backend. */
    public Job resume(Snapshot snapshot) {
        return resume(snapshot.open());
    }

    /** Goes on from a snapshot that was written with its keyed state. */
    public Job resume(StateInput snapshot) {
        return launch(openBackend(), job -> job.restore(snapshot, true));
    }

    /** Goes on from a snapshot whose keyed state is in RocksDB's own files. */
    public Job resume(StateInput snapshot, RocksFiles files) {
        Job onRocks = launch(new RocksBackend(rocks, files), job -> job.restore(snapshot, false));
        if (backend == Backend.ROCKSDB) {
            return onRocks;
        }
        try (onRocks) {
            return resume(onRocks.snapshot());
        }
    }

    private Job launch(StateBackend opened, Consumer<Job> prepare) {
        Job job = new Job(opened, plan.settings(), onBarrier);
        try {
            job.build(plan, sinks, listener, metered);
            prepare.accept(job);
            return job;
        } catch (RuntimeException | Error e) {
            job.close();
            throw e;
        }
    }

    private StateBackend openBackend() {
        return backend == Backend.ROCKSDB ? new RocksBackend(rocks) : new HeapBackend();
    }
}
