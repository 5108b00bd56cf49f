package org.tideline.simulator.recording.columns;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The places from {@code from} up to, but not including, {@code to}. */
public record Range(int from, int to) {
    public static Range upTo(int to) {
        return new Range(0, to);
    }

    public int size() {
        return to - from;
    }

    public IntStream stream() {
        return IntStream.range(from, to);
    }

    /** How many places pass a test that, once it has failed, fails for all later ones. */
    public int countWhile(IntPredicate test) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (test.test(middle)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low - from;
    }

    /** A list whose elements are made only when they are asked for. */
    public <T> List<T> map(IntFunction<T> element) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return element.apply(from + Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return to - from;
            }
        };
    }
}
