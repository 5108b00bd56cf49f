package org.tideline.simulator.values;

/**
 * How a source writes its values.
 *
 * @param cells whether all values are text, as in a table, so that their look decides their type and an empty one is
 *     NULL; otherwise they are JSON
 */
public record Notation(boolean cells, DecimalMark decimalMark) {
    public static final Notation JSON = new Notation(false, DecimalMark.POINT);
}
