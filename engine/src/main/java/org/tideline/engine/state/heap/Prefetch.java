package org.tideline.engine.state.heap;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.StateTable;

/**
 * Reads the memory that some lookups will need. One lookup waits for memory several times in a row; here each of those
 * reads has a short loop of its own over all lookups, in which the processor waits for many at once.
 */
final class Prefetch<V> {
    private final int[] hashes = new int[Lookups.MOST];
    private final @Nullable Object[] keys = new Object[Lookups.MOST];
    private final List<V> values = new ArrayList<>(Lookups.MOST);

    /** Without a use for what was read, the JIT would drop the reads. */
    @SuppressWarnings("UnusedVariable")
    private int touched;

    void run(HeapTable<V> table, Lookups lookups, StateTable.Toucher<V> toucher) {
        int size = lookups.size();
        // Nearly all share a namespace, and the others are not worth a slower loop.
        KeyMap<V> map = size == 0 ? null : table.entriesOf(lookups.namespace(size / 2));
        if (map == null) {
            return;
        }
        int sum = 0;
        for (int index = 0; index < size; index++) {
            hashes[index] = KeyMap.hashOf(lookups.key(index));
        }
        for (int index = 0; index < size; index++) {
            sum += map.touchSlot(hashes[index]);
        }
        for (int index = 0; index < size; index++) {
            int slot = map.likelySlot(hashes[index]);
            V value = map.valueAt(slot);
            if (value != null) {
                keys[values.size()] = map.keyAt(slot);
                values.add(value);
            }
        }
        for (int index = 0; index < values.size(); index++) {
            sum += (keys[index] instanceof String text ? text.length() : 0) + toucher.touch(values.get(index));
        }
        values.clear();
        touched = sum;
    }
}
