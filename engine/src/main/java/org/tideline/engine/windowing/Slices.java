package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;

/** One key's slices in the order of time. They come at the back and go at the front, so they lie in two arrays. */
final class Slices<C> {
    private long[] starts = new long[2];
    private @Nullable Object[] contents = new Object[2];
    private int first;
    private int end;

    /** Most rows go into the last, and so need not look into the arrays. */
    private long lastStart = Long.MIN_VALUE;

    private @Nullable C last;

    static <C> Codec<Slices<C>> codec(Codec<C> each, WindowGrid grid) {
        return Codec.of(
                (slices, out) -> {
                    out.writeLong(slices.size());
                    for (int index = 0; index < slices.size(); index++) {
                        out.writeLong(slices.start(index));
                        each.write(slices.get(index), out);
                    }
                },
                in -> {
                    Slices<C> slices = new Slices<>();
                    for (int left = in.readInt(); left > 0; left--) {
                        slices.insert(in.readLong(), each.read(in));
                    }
                    return slices;
                },
                slices -> IntStream.range(0, slices.size())
                        .mapToObj(index ->
                                WindowFields.show(grid.slice(slices.start(index)), each.show(slices.get(index))))
                        .toList());
    }

    int size() {
        return end - first;
    }

    long start(int index) {
        return starts[first + index];
    }

    @SuppressWarnings("unchecked")
    C get(int index) {
        return (C) requireNonNull(contents[first + index]);
    }

    C last() {
        return requireNonNull(last);
    }

    /** How many start before this time. */
    int countBefore(long time) {
        int found = Arrays.binarySearch(starts, first, end, time);
        return (found < 0 ? -found - 1 : found) - first;
    }

    @Nullable
    C find(long start) {
        if (start >= lastStart) {
            return start == lastStart ? last : null;
        }
        int index = countBefore(start);
        return start(index) == start ? get(index) : null;
    }

    void insert(long start, C slice) {
        if (end == starts.length) {
            int room = size() + size() / 2 + 2;
            starts = Arrays.copyOfRange(starts, first, first + room);
            contents = Arrays.copyOfRange(contents, first, first + room);
            end -= first;
            first = 0;
        }
        int place = end++;
        for (; place > first && starts[place - 1] > start; place--) {
            starts[place] = starts[place - 1];
            contents[place] = contents[place - 1];
        }
        starts[place] = start;
        contents[place] = slice;
        if (start > lastStart) {
            lastStart = start;
            last = slice;
        }
    }

    /** Once it is empty it is not used again. */
    C removeFirst() {
        C removed = get(0);
        contents[first++] = null;
        return removed;
    }
}
