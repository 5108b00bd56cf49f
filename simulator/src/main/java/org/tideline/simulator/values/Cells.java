package org.tideline.simulator.values;

/** Where the values of some consecutive rows lie in a text, so that they can be read a column at a time. */
public final class Cells {
    public static final int MOST_ROWS = 128;

    /** In place of a start, for a value that is NULL whatever its type. */
    static final int ABSENT = -1;

    /** Column after column, a start and an end for each row. */
    final int[] bounds;

    final Octets octets = new Octets();
    char[] chars = {};
    int rows;

    public Cells(int fields) {
        bounds = new int[columnAt(fields)];
    }

    static int columnAt(int field) {
        // The odd line of cache keeps the columns of a wide row from evicting each other.
        return field * (2 * MOST_ROWS + 16);
    }

    public void setText(char[] text, int length) {
        chars = text;
        octets.outline(text, length);
    }

    public char[] chars() {
        return chars;
    }

    public Octets octets() {
        return octets;
    }

    public void clear() {
        rows = 0;
    }

    public int rows() {
        return rows;
    }

    /** For the row after those that have ended. */
    public void set(int field, int from, int to) {
        int at = columnAt(field) + 2 * rows;
        bounds[at] = from;
        bounds[at + 1] = to;
    }

    public void setAbsent(int field) {
        set(field, ABSENT, ABSENT);
    }

    public void endRow() {
        rows++;
    }
}
