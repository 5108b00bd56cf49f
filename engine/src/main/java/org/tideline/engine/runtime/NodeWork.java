package org.tideline.engine.runtime;

import java.util.List;

/**
 * The work that a stateful node has done since its job was started or resumed.
 *
 * @param rowsBySubtask the rows that reached each subtask; all go to the first if the input is not keyed
 */
public record NodeWork(long stateReads, long stateWrites, List<Long> rowsBySubtask) {}
