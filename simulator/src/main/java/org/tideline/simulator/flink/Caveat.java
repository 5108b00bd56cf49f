package org.tideline.simulator.flink;

/**
 * Why Flink's rows at a sink may rightly differ from Tideline's.
 *
 * @param reason a sentence that names the node
 */
public record Caveat(String reason, Reach reach) {
    /** What may differ. */
    public enum Reach {
        /** A row now and then. All are compared, and the reason is given only if some differ. */
        RARE_ROWS,
        /** The steps and the times, but not the table that they add up to. */
        STEPS,
        /** Anything, so nothing is compared. */
        ALL
    }
}
