package org.tideline.engine.state.heap;

import java.util.Arrays;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.Timer;

/** Timers in columns: nothing for the collector to copy one by one, and nothing to chase when they are read in order. */
final class TimerList {
    private static final long[] NO_NUMBERS = {};
    private static final Object[] NO_KEYS = {};

    /** A time and a namespace for each. */
    private long[] numbers = NO_NUMBERS;

    private Object[] keys = NO_KEYS;
    private int size;

    int size() {
        return size;
    }

    long time(int index) {
        return numbers[2 * index];
    }

    long namespace(int index) {
        return numbers[2 * index + 1];
    }

    Object key(int index) {
        return keys[index];
    }

    Timer get(int index) {
        return new Timer(time(index), key(index), namespace(index));
    }

    int capacity() {
        return keys.length;
    }

    void clear() {
        Arrays.fill(keys, 0, size, Keys.NONE);
        size = 0;
    }

    void add(TimerList other, int index) {
        add(other.time(index), other.key(index), other.namespace(index));
    }

    void reserve(int capacity) {
        if (capacity > keys.length) {
            numbers = Arrays.copyOf(numbers, 2 * capacity);
            keys = Arrays.copyOf(keys, capacity);
        }
    }

    void add(long time, Object key, long namespace) {
        if (size == keys.length) {
            reserve(size < 256 ? 4 * size + 1 : 2 * size);
        }
        numbers[2 * size] = time;
        numbers[2 * size + 1] = namespace;
        keys[size++] = key;
    }
}
