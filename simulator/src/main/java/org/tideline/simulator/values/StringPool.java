package org.tideline.simulator.values;

import org.jspecify.annotations.Nullable;

/**
 * Gives the same String for the same characters, which saves making it and hashing it again, and lets state find a key
 * without comparing it. It holds a bounded number of short ones. Threads share it, and lock it only to add.
 */
final class StringPool {
    private static final int LONGEST = 64;
    private static final int LONGEST_PACKED = 7;
    private static final int MOST_PROBES = 16;
    private static final long MIXER = 0x9E3779B97F4A7C15L;
    private static final long MOST_SLOTS =
            Math.min(1 << 19, Runtime.getRuntime().maxMemory() >> 11);

    /** A thread that sees an old one, or half of a new entry, only misses. */
    private Table table = new Table(64);

    private int size;
    private boolean overflowed;

    /** Whether it has had to forget its Strings. */
    synchronized boolean hasOverflowed() {
        return overflowed;
    }

    /** Positive if it holds the whole text, so that equal keys mean equal texts; else a negative hash. */
    static long keyOf(char[] chars, int from, int to) {
        long octet = to - from <= LONGEST_PACKED ? Octets.of(chars, from, to - from) : -1;
        return keyOf(octet, chars, from, to);
    }

    static long keyOf(Cells cells, int from, int to) {
        long octet = from == to ? 0 : to - from <= LONGEST_PACKED ? cells.octets.at(from, to - from) : -1;
        return keyOf(octet, cells.chars, from, to);
    }

    private static long keyOf(long octet, char[] chars, int from, int to) {
        if (Octets.isAscii(octet)) {
            return octet | (1L << (Byte.SIZE * (to - from)));
        }
        long hash = 1;
        int at = from;
        // Four at a time, since each multiplication waits for the one before.
        for (; at + 4 <= to; at += 4) {
            long four =
                    chars[at] | (long) chars[at + 1] << 16 | (long) chars[at + 2] << 32 | (long) chars[at + 3] << 48;
            hash = (Long.rotateLeft(hash, 23) ^ four) * MIXER;
        }
        for (; at < to; at++) {
            hash = hash * 257 + chars[at];
        }
        return hash | Long.MIN_VALUE;
    }

    /** Reads where the search for a key begins. The result means nothing. */
    long touch(long key) {
        Table now = table;
        int slot = now.home(key);
        return now.keys[slot] + (now.strings[slot] == null ? 0 : 1);
    }

    @Nullable
    String find(long key, char[] chars, int from, int to) {
        Table now = table;
        int slot = now.home(key);
        for (int probe = 0; probe < MOST_PROBES && now.keys[slot] != 0; probe++, slot = now.after(slot)) {
            String known = now.strings[slot];
            if (now.keys[slot] == key && known != null && (key > 0 || matches(known, chars, from, to))) {
                return known;
            }
        }
        return null;
    }

    /** For a text that was not found. */
    String add(long key, char[] chars, int from, int to) {
        String made = new String(chars, from, to - from);
        if (made.length() > LONGEST) {
            return made;
        }
        synchronized (this) {
            String known = find(key, chars, from, to);
            if (known == null && table.put(key, made) && ++size * 2 > table.keys.length) {
                makeRoom();
            }
            return known == null ? made : known;
        }
    }

    private static boolean matches(String known, char[] chars, int from, int to) {
        if (known.length() != to - from) {
            return false;
        }
        int differing = 0;
        for (int at = 0; at < known.length(); at++) {
            differing |= known.charAt(at) ^ chars[from + at];
        }
        return differing == 0;
    }

    private void makeRoom() {
        Table old = table;
        if (old.keys.length >= MOST_SLOTS) {
            table = new Table(old.keys.length);
            size = 0;
            overflowed = true;
            return;
        }
        Table larger = new Table(old.keys.length * 2);
        for (int slot = 0; slot < old.keys.length; slot++) {
            String text = old.strings[slot];
            if (text != null) {
                larger.put(old.keys[slot], text);
            }
        }
        table = larger;
    }

    /** A slot is written once. */
    private static final class Table {
        final long[] keys;
        final @Nullable String[] strings;

        Table(int slots) {
            keys = new long[slots];
            strings = new String[slots];
        }

        int home(long key) {
            return (int) (((key ^ key >>> 29) * MIXER) >>> 40) & (keys.length - 1);
        }

        int after(int slot) {
            return (slot + 1) & (keys.length - 1);
        }

        boolean put(long key, String text) {
            for (int probe = 0, slot = home(key); probe < MOST_PROBES; probe++, slot = after(slot)) {
                if (keys[slot] == 0) {
                    strings[slot] = text;
                    keys[slot] = key;
                    return true;
                }
            }
            return false;
        }
    }
}
