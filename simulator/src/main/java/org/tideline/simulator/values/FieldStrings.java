package org.tideline.simulator.values;

/** Makes the Strings of one field: from the pool, until the field shows that its values hardly repeat. */
final class FieldStrings {
    private static final int TRIAL = 1 << 17;

    private final StringPool pool;
    private boolean repeating = true;
    private int lookups;
    private long misses;

    FieldStrings(StringPool pool) {
        this.pool = pool;
    }

    String get(char[] chars, int from, int to) {
        if (!repeating) {
            return new String(chars, from, to - from);
        }
        long before = pool.misses();
        String text = pool.get(chars, from, to);
        misses += pool.misses() - before;
        if (++lookups == TRIAL) {
            repeating = misses < TRIAL / 4;
            lookups = 0;
            misses = 0;
        }
        return text;
    }
}
