package org.tideline.engine.runtime;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.heap.HeapBackend;
import org.tideline.engine.state.rocksdb.RocksBackend;
import org.tideline.engine.trace.TraceListener;

/** Says how a plan is to be run. By default: on its own backend, from the start, unwatched, writing nothing. */
public final class JobSetup {
    private final Plan plan;
    private Supplier<StateBackend> backend;
    private Sinks sinks = Sinks.DISCARD;
    private @Nullable TraceListener listener;

    /** Only the plan's valid nodes are run. */
    public JobSetup(Plan plan) {
        this.plan = plan;
        this.backend = () -> open(plan.settings().backend());
    }

    public JobSetup on(Backend other) {
        return on(() -> open(other));
    }

    /** The job closes the backend. */
    public JobSetup on(Supplier<StateBackend> other) {
        backend = other;
        return this;
    }

    public JobSetup writingTo(Sinks other) {
        sinks = other;
        return this;
    }

    public JobSetup tracedBy(TraceListener other) {
        listener = other;
        return this;
    }

    /** Opens the sources. Like any step, this may end in {@link SourceRevised}. */
    public Job start() {
        return launch(job -> {});
    }

    /** Goes on from a snapshot of a job with the same plan, taken on any backend. */
    public Job resume(Snapshot snapshot) {
        return launch(job -> job.restore(snapshot));
    }

    private Job launch(Consumer<Job> prepare) {
        Job job = new Job(backend.get());
        try {
            job.build(plan, sinks, listener);
            prepare.accept(job);
            return job;
        } catch (RuntimeException | Error e) {
            job.close();
            throw e;
        }
    }

    private static StateBackend open(Backend backend) {
        return backend == Backend.ROCKSDB ? new RocksBackend() : new HeapBackend();
    }
}
