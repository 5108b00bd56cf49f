package org.tideline.engine.checkpoint;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;

/**
 * One attempt at a checkpoint.
 *
 * @param number that of its barrier
 * @param time the replay clock
 * @param events those that the sources had read
 * @param fullBytes all that a restore reads
 * @param writtenBytes what was not there yet from earlier checkpoints
 * @param failure null if it completed
 */
public record Checkpoint(
        long number,
        long time,
        long events,
        long fullBytes,
        long writtenBytes,
        long durationNanos,
        @Nullable Message failure) {}
