package org.tideline.engine.state.heap;

import static java.util.Objects.requireNonNull;

import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.StateTable;

/**
 * Reads the memory that some lookups will need. One lookup waits for memory several times in a row; here each of those
 * reads has a short loop of its own over all lookups, in which the processor waits for many at once.
 */
final class Prefetch<V> {
    private final int[] hashes = new int[Lookups.MOST];
    private final int[] likely = new int[Lookups.MOST];

    /** Those of the likely ones that are filled. */
    private final int[] slots = new int[Lookups.MOST];

    /** Without a use for what was read, the JIT would drop the reads. */
    @SuppressWarnings("UnusedVariable")
    private int touched;

    void run(KeyMap<V> map, Lookups lookups, StateTable.Toucher<V> toucher) {
        int size = lookups.size();
        hash(lookups);
        int sum = touchSlots(map, size);
        int found = findSlots(map, size);
        map.expect(likely);
        touched = sum + touchEntries(map, found) + touchParts(map, found, toucher);
    }

    private void hash(Lookups lookups) {
        for (int index = 0; index < lookups.size(); index++) {
            hashes[index] = KeyMap.hashOf(lookups.key(index));
        }
    }

    private int touchSlots(KeyMap<V> map, int size) {
        int sum = 0;
        for (int index = 0; index < size; index++) {
            sum += map.touchSlot(hashes[index]);
        }
        return sum;
    }

    private int findSlots(KeyMap<V> map, int size) {
        int found = 0;
        for (int index = 0; index < size; index++) {
            likely[index] = map.likelySlot(hashes[index]);
            slots[found] = likely[index];
            found += map.countAt(slots[found]);
        }
        return found;
    }

    private int touchEntries(KeyMap<V> map, int found) {
        int sum = 0;
        for (int index = 0; index < found; index++) {
            sum += map.valueAt(slots[index]) instanceof String ? 1 : 0;
            sum += map.keyAt(slots[index]) instanceof String text ? text.length() : 0;
        }
        return sum;
    }

    private int touchParts(KeyMap<V> map, int found, StateTable.Toucher<V> toucher) {
        int sum = 0;
        for (int index = 0; index < found; index++) {
            sum += toucher.touch(requireNonNull(map.valueAt(slots[index])));
        }
        return sum;
    }
}
