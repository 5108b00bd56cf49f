package org.tideline.engine.checkpoint;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a run keeps its checkpoints, and where it starts.
 *
 * @param folder null to keep them only for as long as the run lasts
 * @param resume whether to go on from the newest sound checkpoint in the folder
 * @param savepoint where to start if there is no checkpoint to go on from; null for the beginning
 */
public record Checkpointing(
        @Nullable Path folder, boolean resume, @Nullable Path savepoint) {
    public static final Checkpointing FOR_THIS_RUN = new Checkpointing(null, false, null);
}
