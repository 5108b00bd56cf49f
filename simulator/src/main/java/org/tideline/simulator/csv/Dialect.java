package org.tideline.simulator.csv;

/**
 * How a line is split into cells.
 *
 * @param padded whether spaces beside the separator are only there for the eye
 */
record Dialect(String separator, boolean padded) {
    /** As in logs: a run of spaces is one separator, and the last column takes the rest of the line. */
    boolean isSpaced() {
        return separator.equals(" ");
    }

    /** Whether files of this kind often hold quotation marks that are just text. */
    boolean hasLooseQuotes() {
        return isSpaced() || separator.equals("\t");
    }
}
