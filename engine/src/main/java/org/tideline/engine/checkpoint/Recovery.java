package org.tideline.engine.checkpoint;

import org.tideline.engine.state.KeyGroups;

/**
 * What a restore did.
 *
 * @param checkpoint its number; 0 if there was none, so that the job began again
 * @param events those that the sources had read at the checkpoint
 * @param rowsWithdrawn those that sinks had got since, which an at-least-once sink would show twice
 * @param before the key groups and subtasks of the job that took the checkpoint
 */
public record Recovery(long checkpoint, long events, long rowsWithdrawn, KeyGroups before) {}
