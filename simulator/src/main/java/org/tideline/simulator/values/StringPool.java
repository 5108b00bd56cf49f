package org.tideline.simulator.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Gives the same String for the same characters, which saves making it and hashing it again. It holds a bounded number
 * of short ones. For one thread.
 */
final class StringPool {
    private static final int LONGEST = 64;
    private static final int LONGEST_PACKED = 7;
    private static final int MOST_BITS = 16;
    private static final int MOST_PROBES = 16;
    private static final int MOST_SHARED = 1 << 15;

    private int bits = 6;
    private long[] keys = new long[1 << bits];
    private @Nullable String[] strings = new String[1 << bits];
    private int size;
    private long misses;

    /** How often it has had to make a String. */
    long misses() {
        return misses;
    }

    String get(char[] chars, int from, int to) {
        if (to - from <= LONGEST) {
            long key = keyOf(chars, from, to);
            int slot = slotOf(key);
            for (int probe = 0; probe < MOST_PROBES; probe++, slot = (slot + 1) & (keys.length - 1)) {
                String known = strings[slot];
                if (known == null) {
                    return add(slot, key, new String(chars, from, to - from));
                }
                if (keys[slot] == key && (key > 0 || matches(known, chars, from, to))) {
                    return known;
                }
            }
        }
        misses++;
        return new String(chars, from, to - from);
    }

    /** Positive if it holds the whole text, so that equal keys mean equal texts; else a hash. */
    private static long keyOf(char[] chars, int from, int to) {
        long key = 1;
        if (to - from <= LONGEST_PACKED) {
            int all = 0;
            for (int at = from; at < to; at++) {
                key = key << Byte.SIZE | chars[at];
                all |= chars[at];
            }
            if (all <= 0xFF) {
                return key;
            }
        }
        for (int at = from; at < to; at++) {
            key = key * 257 + chars[at];
        }
        return key | Long.MIN_VALUE;
    }

    private static boolean matches(String known, char[] chars, int from, int to) {
        if (known.length() != to - from) {
            return false;
        }
        for (int at = from; at < to; at++) {
            if (known.charAt(at - from) != chars[at]) {
                return false;
            }
        }
        return true;
    }

    private int slotOf(long key) {
        return (int) (((key ^ key >>> 29) * 0x9E3779B97F4A7C15L) >>> (Long.SIZE - bits));
    }

    private String add(int slot, long key, String made) {
        // Where all threads give the same instance, state finds a key without comparing its characters.
        String text = ++misses <= MOST_SHARED ? made.intern() : made;
        keys[slot] = key;
        strings[slot] = text;
        if (++size * 2 > keys.length) {
            makeRoom();
        }
        return text;
    }

    private void makeRoom() {
        if (bits == MOST_BITS) {
            Arrays.fill(strings, null);
            size = 0;
            return;
        }
        long[] oldKeys = keys;
        @Nullable String[] oldStrings = strings;
        bits++;
        keys = new long[1 << bits];
        strings = new String[1 << bits];
        for (int old = 0; old < oldKeys.length; old++) {
            if (oldStrings[old] != null) {
                int slot = slotOf(oldKeys[old]);
                while (strings[slot] != null) {
                    slot = (slot + 1) & (keys.length - 1);
                }
                keys[slot] = oldKeys[old];
                strings[slot] = oldStrings[old];
            }
        }
    }
}
