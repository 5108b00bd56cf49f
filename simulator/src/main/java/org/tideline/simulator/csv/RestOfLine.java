package org.tideline.simulator.csv;

/** Puts the last column of a space-separated line together again, with the spaces and quotes inside it. */
final class RestOfLine {
    private final StringBuilder text = new StringBuilder();
    private int words;
    private boolean firstQuoted;

    void clear() {
        text.setLength(0);
        words = 0;
    }

    boolean isEmpty() {
        return words == 0;
    }

    void add(char[] chars, int from, int to, boolean quoted) {
        if (words == 0) {
            firstQuoted = quoted;
        }
        words += from < to || quoted ? 1 : 0;
        String quote = quoted ? "\"" : "";
        text.append(quote).append(chars, from, to - from).append(quote).append(' ');
    }

    String text() {
        String whole = text.toString().strip();
        return words == 1 && firstQuoted ? whole.substring(1, whole.length() - 1) : whole;
    }
}
