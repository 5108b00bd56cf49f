package org.tideline.simulator.recording;

import java.util.Optional;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.rocksdb.RocksBackend;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Series;

/** Runs a recorded pipeline again on RocksDB, to see what its memtables and files take. */
public final class RocksDbMeasurement {
    private static final int MOST_READINGS = 400;

    private RocksDbMeasurement() {}

    /** The bytes over the recording's steps, or nothing if the thread was interrupted first. */
    public static Optional<Series> of(Recording recording) {
        Series bytes = new Series(new Budget(), 0);
        // A run that ended early did so inside its last step.
        int last = recording.steps().last() - (recording.isComplete() ? 0 : 1);
        int stride = last / MOST_READINGS + 1;
        try (Job job = new JobSetup(recording.plan()).on(Backend.ROCKSDB).start()) {
            for (int step = 0; step <= last && job.step(); step++) {
                if (Thread.currentThread().isInterrupted()) {
                    return Optional.empty();
                }
                if (step % stride == 0 || step == last) {
                    bytes.set(step, ((RocksBackend) job.backend()).storedBytes());
                }
            }
        }
        return Optional.of(bytes);
    }
}
