package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A hash map with open addressing. Unlike the JDK's, it says where a key lies before it looks, so that the memory for
 * many lookups can be fetched at once.
 */
final class KeyMap<V> {
    private static final int GOLDEN_RATIO = 0x9E3779B9;
    private static final int FREE = 0;

    private static final int MOST_PASSED_OVER = 4;
    private static final int[] NO_SLOTS = {};

    private int[] hashes = new int[2];
    /** Each key with its value beside it. */
    private @Nullable Object[] entries = new Object[4];

    private int size;
    private int shift = Integer.SIZE - 1;
    /** It changes with the capacity, or filling a map in the order of another would pile its keys up. */
    private int multiplier = GOLDEN_RATIO;

    private int[] expected = NO_SLOTS;
    private int nextExpected;

    /** Never {@link #FREE}. Numbers and lists are mixed more than the JDK does, as collisions cost more here. */
    static int hashOf(@Nullable Object key) {
        int hash = key instanceof String text ? text.hashCode() : hashOfOther(key);
        hash *= GOLDEN_RATIO;
        return (hash ^ hash >>> 15) | Integer.MIN_VALUE;
    }

    int size() {
        return size;
    }

    /**
     * Where the next lookups will probably end, in order. It is only a hint, which spares them a search whose length
     * the processor cannot guess.
     */
    void expect(int[] slots) {
        expected = slots;
        nextExpected = 0;
    }

    @Nullable
    @SuppressWarnings("ReferenceEquality")
    V get(Object key) {
        if (nextExpected < expected.length) {
            int slot = expected[nextExpected] & (hashes.length - 1);
            if (entries[2 * slot] == key) {
                nextExpected++;
                return valueAt(slot);
            }
        }
        return valueAt(search(key));
    }

    /** Gives the value that it replaces. */
    @Nullable
    V put(Object key, V value) {
        int hash = hashOf(key);
        int slot = slotOf(key, hash);
        V replaced = valueAt(slot);
        fill(slot, hash, key, value);
        if (replaced == null && ++size * 3L > hashes.length * 2L) {
            grow();
        }
        return replaced;
    }

    @Nullable
    V remove(Object key) {
        int gap = slotOf(key, hashOf(key));
        V removed = valueAt(gap);
        if (removed == null) {
            return null;
        }
        int mask = hashes.length - 1;
        for (int slot = (gap + 1) & mask; hashes[slot] != FREE; slot = (slot + 1) & mask) {
            if (((slot - home(hashes[slot])) & mask) >= ((slot - gap) & mask)) {
                fill(gap, hashes[slot], entries[2 * slot], entries[2 * slot + 1]);
                gap = slot;
            }
        }
        fill(gap, FREE, null, null);
        size--;
        return removed;
    }

    void forEach(BiConsumer<Object, V> visitor) {
        for (int slot = 0; slot < hashes.length; slot++) {
            V value = valueAt(slot);
            if (value != null) {
                visitor.accept(requireNonNull(entries[2 * slot]), value);
            }
        }
    }

    /** Reads where the search for this hash begins. The result means nothing. */
    int touchSlot(int hash) {
        int slot = home(hash);
        return hashes[slot] + (entries[2 * slot] == null ? 0 : 1);
    }

    @SuppressWarnings("unchecked")
    @Nullable
    V valueAt(int slot) {
        return (V) entries[2 * slot + 1];
    }

    /** Not every expected lookup comes, so this catches up with them. */
    private int search(Object key) {
        int slot = slotOf(key, hashOf(key));
        for (int at = nextExpected; at < Math.min(expected.length, nextExpected + MOST_PASSED_OVER); at++) {
            if (expected[at] == slot) {
                nextExpected = at + 1;
                break;
            }
        }
        return slot;
    }

    private int home(int hash) {
        return (hash * multiplier) >>> shift;
    }

    /** Where the key lies, or where it would go. */
    @SuppressWarnings("ReferenceEquality") // Sources give the same instance for the same text where they can.
    int slotOf(Object key, int hash) {
        int slot = home(hash);
        for (int found = hashes[slot]; found != FREE; found = hashes[slot]) {
            if (found == hash && (entries[2 * slot] == key || key.equals(entries[2 * slot]))) {
                break;
            }
            slot = (slot + 1) & (hashes.length - 1);
        }
        return slot;
    }

    private void fill(int slot, int hash, @Nullable Object key, @Nullable Object value) {
        hashes[slot] = hash;
        entries[2 * slot] = key;
        entries[2 * slot + 1] = value;
    }

    private void grow() {
        int[] oldHashes = hashes;
        @Nullable Object[] oldEntries = entries;
        hashes = new int[oldHashes.length * 2];
        entries = new Object[oldEntries.length * 2];
        shift--;
        multiplier *= GOLDEN_RATIO;
        for (int old = 0; old < oldHashes.length; old++) {
            if (oldHashes[old] != FREE) {
                int slot = home(oldHashes[old]);
                while (hashes[slot] != FREE) {
                    slot = (slot + 1) & (hashes.length - 1);
                }
                fill(slot, oldHashes[old], oldEntries[2 * old], oldEntries[2 * old + 1]);
            }
        }
    }

    private static int hashOfOther(@Nullable Object key) {
        if (key instanceof Long number) {
            return Long.hashCode(number * 0x9E3779B97F4A7C15L);
        }
        if (key instanceof List<?> parts) {
            int hash = 0;
            for (int index = 0; index < parts.size(); index++) {
                hash = hash * GOLDEN_RATIO + hashOf(parts.get(index));
            }
            return hash;
        }
        return Objects.hashCode(key);
    }
}
