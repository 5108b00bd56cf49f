package org.tideline.simulator.flink;

/**
 * Why Flink's rows at a sink may rightly differ from Tideline's.
 *
 * @param reason a sentence that names the node
 * @param sameTable whether they must still add up to the same table
 */
public record Caveat(String reason, boolean sameTable) {}
