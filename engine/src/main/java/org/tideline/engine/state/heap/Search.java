package org.tideline.engine.state.heap;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateTable;

/**
 * Looks up many keys at once. One lookup waits for memory several times in a row; here each of those reads has a short
 * loop of its own over all keys, in which the processor waits for many together.
 */
final class Search<V> {
    private final int[] hashes;
    private final int[] slots;

    /** Without a use for what was read, the JIT would drop the reads. */
    @SuppressWarnings("UnusedVariable")
    private int touched;

    Search(int capacity) {
        hashes = new int[capacity];
        slots = new int[capacity];
    }

    /** Gives the keys' values. With a toucher, it brings what their users will read into the processor's caches. */
    @Nullable
    V[] find(KeyMap<V> map, Object[] keys, int count, StateTable.@Nullable Toucher<V> toucher) {
        hash(keys, count);
        if (toucher == null) {
            return fetch(map, keys, count);
        }
        touched = touchSlots(map, count);
        @Nullable V[] values = fetch(map, keys, count);
        touched = touchValues(values, toucher);
        return values;
    }

    /** Where the keys lay, or would have gone. */
    int[] slots() {
        return slots;
    }

    private void hash(Object[] keys, int count) {
        for (int index = 0; index < count; index++) {
            hashes[index] = KeyMap.hashOf(keys[index]);
        }
    }

    private int touchSlots(KeyMap<V> map, int count) {
        int sum = 0;
        for (int index = 0; index < count; index++) {
            sum += map.touchSlot(hashes[index]);
        }
        return sum;
    }

    @SuppressWarnings("unchecked")
    private @Nullable V[] fetch(KeyMap<V> map, Object[] keys, int count) {
        @Nullable Object[] values = new Object[count];
        for (int index = 0; index < count; index++) {
            slots[index] = map.slotOf(keys[index], hashes[index]);
            values[index] = map.valueAt(slots[index]);
        }
        return (V[]) values;
    }

    private int touchValues(@Nullable V[] values, StateTable.Toucher<V> toucher) {
        int sum = 0;
        for (V value : values) {
            sum += value == null ? 0 : toucher.touch(value);
        }
        return sum;
    }
}
