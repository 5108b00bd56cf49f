package org.tideline.engine.checkpoint;

import org.tideline.engine.text.Message;

/** Hears what becomes of a run's checkpoints, on the run's thread. */
public interface CheckpointListener {
    default void onCheckpoint(Checkpoint checkpoint) {}

    default void onRecovery(Recovery recovery) {}

    /** A checkpoint is damaged, so the one before it will be tried. */
    default void onDamage(Message what) {}
}
