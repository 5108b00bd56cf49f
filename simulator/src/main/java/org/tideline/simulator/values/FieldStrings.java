package org.tideline.simulator.values;

/** Makes the Strings of one field: from the pool, until the field shows that its values hardly repeat. For one thread. */
final class FieldStrings {
    private static final int TRIAL = 1 << 15;

    private final StringPool pool;
    private final long[] keys = new long[Cells.MOST_ROWS];
    private boolean repeating = true;
    private long lookups;
    private int misses;

    /** Without a use for what was read, the JIT would drop the reads. */
    @SuppressWarnings("UnusedVariable")
    private long touched;

    FieldStrings(StringPool pool) {
        this.pool = pool;
    }

    String get(char[] chars, int from, int to) {
        return get(repeating ? StringPool.keyOf(chars, from, to) : 0, chars, from, to);
    }

    /** Fetches the pool's memory for a whole column at once. */
    void foresee(Cells cells, int field) {
        if (!repeating) {
            return;
        }
        int column = Cells.columnAt(field);
        for (int row = 0; row < cells.rows; row++) {
            keys[row] = StringPool.keyOf(cells, cells.bounds[column + 2 * row], cells.bounds[column + 2 * row + 1]);
        }
        long sum = 0;
        for (int row = 0; row < cells.rows; row++) {
            sum += pool.touch(keys[row]);
        }
        touched = sum;
    }

    /** For a row of the column that was foreseen. */
    String get(char[] chars, int from, int to, int row) {
        return get(keys[row], chars, from, to);
    }

    private String get(long key, char[] chars, int from, int to) {
        if (!repeating) {
            return new String(chars, from, to - from);
        }
        lookups++;
        String known = pool.find(key, chars, from, to);
        return known != null ? known : miss(key, chars, from, to);
    }

    private String miss(long key, char[] chars, int from, int to) {
        if (++misses == TRIAL) {
            // A pool that is still filling misses more often than it will.
            repeating = lookups > (pool.hasOverflowed() ? 4 * TRIAL : TRIAL + TRIAL / 4);
            lookups = 0;
            misses = 0;
        }
        return pool.add(key, chars, from, to);
    }
}
