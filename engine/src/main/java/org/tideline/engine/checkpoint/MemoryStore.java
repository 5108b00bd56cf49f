package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.Snapshot;
import org.tideline.engine.state.KeyGroups;

/** Keeps the newest checkpoint on the heap, as Flink's JobManager does. */
final class MemoryStore implements CheckpointStore {
    private record Kept(long number, Snapshot snapshot, Journal.Mark rows, KeyGroups keyGroups) {}

    private final Journal journal;
    private @Nullable Kept newest;

    MemoryStore(Journal journal) {
        this.journal = journal;
    }

    @Override
    public Saved save(long number, Job job) {
        Snapshot snapshot = job.snapshot();
        newest = new Kept(number, snapshot, journal.mark(), job.settings().keyGroups());
        return new Saved(snapshot.size(), snapshot.size());
    }

    @Override
    public Optional<Restored> restore(JobSetup setup) throws IOException {
        journal.rewind(newest == null ? Journal.Mark.START : newest.rows());
        return Optional.ofNullable(newest)
                .map(kept -> new Restored(setup.resume(kept.snapshot()), kept.number(), kept.keyGroups()));
    }
}
