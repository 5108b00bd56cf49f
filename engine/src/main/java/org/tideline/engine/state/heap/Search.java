package org.tideline.engine.state.heap;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateTable;

final class Search<V> {
    private final int[] hashes;
    private final @Nullable Object[] values;
    private int touched;

    Search(int capacity) {
        hashes = new int[capacity];
        values = new Object[capacity];
    }

    int capacity() {
        return hashes.length;
    }

    void find(KeyMap<V> map, Object[] keys, int count, StateTable.@Nullable Toucher<V> toucher) {
        hash(keys, count);
        if (toucher != null && (M & 1) != 0) {
            touched = touchSlots(map, count);
        }
        fetch(map, keys, count);
        if (toucher != null && (M & 2) != 0) {
            touched = touchValues(count, toucher);
        }
    }
    static final int M = Integer.getInteger("m", 3);

    @SuppressWarnings("unchecked")
    void handOut(int count, StateTable.Editor<V> editor) {
        for (int index = 0; index < count; index++) {
            editor.edit(index, (V) values[index]);
        }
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

    private void fetch(KeyMap<V> map, Object[] keys, int count) {
        for (int index = 0; index < count; index++) {
            values[index] = map.valueAt(map.slotOf(keys[index], hashes[index]));
        }
    }

    @SuppressWarnings("unchecked")
    private int touchValues(int count, StateTable.Toucher<V> toucher) {
        int sum = 0;
        for (int index = 0; index < count; index++) {
            sum += values[index] == null ? 0 : toucher.touch((V) values[index]);
        }
        return sum;
    }
}
