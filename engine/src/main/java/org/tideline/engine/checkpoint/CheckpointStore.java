package org.tideline.engine.checkpoint;

import java.io.IOException;
import java.util.Optional;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.KeyGroups;

/** Where a run's checkpoints are kept. */
interface CheckpointStore {
    /** The size of a checkpoint, and how much of that had to be written for it. */
    record Saved(long fullBytes, long writtenBytes) {}

    /** A job that goes on from a checkpoint. */
    record Restored(Job job, long number, KeyGroups keyGroups) {}

    Saved save(long number, Job job) throws IOException;

    /** Cuts the journal back to the newest sound checkpoint and starts a job from it, if there is one. */
    Optional<Restored> restore(JobSetup setup) throws IOException;
}
