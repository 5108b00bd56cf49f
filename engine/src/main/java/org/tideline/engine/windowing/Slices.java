package org.tideline.engine.windowing;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;

/** One key's slices in the order of time. They come at the back and go at the front, so they lie in arrays. */
final class Slices<C> {
    private static final int LONGS_A_CACHE_LINE = 8;
    private static final @Nullable Object[] NO_OBJECTS = {};

    /** For each slice its start, and then the words of its {@link Packing}. */
    private long[] words;

    private @Nullable Object[] objects;
    private final int stride;
    private int first;
    private int end;

    Slices(Packing<C> packing) {
        stride = 1 + packing.words();
        words = new long[stride];
        objects = packing.words() == 0 ? new Object[1] : NO_OBJECTS;
    }

    static <C> Codec<Slices<C>> codec(Codec<C> each, Packing<C> packing, WindowGrid grid) {
        return Codec.of(
                (slices, out) -> {
                    out.writeLong(slices.size());
                    for (int index = 0; index < slices.size(); index++) {
                        out.writeLong(slices.start(index));
                        each.write(slices.get(index, packing), out);
                    }
                },
                in -> {
                    Slices<C> slices = new Slices<>(packing);
                    for (int left = in.readInt(); left > 0; left--) {
                        slices.insert(in.readLong(), each.read(in), packing);
                    }
                    return slices;
                },
                slices -> IntStream.range(0, slices.size())
                        .mapToObj(index -> WindowFields.show(
                                grid.slice(slices.start(index)), each.show(slices.get(index, packing))))
                        .toList());
    }

    int size() {
        return end - first;
    }

    long start(int index) {
        return words[(first + index) * stride];
    }

    C get(int index, Packing<C> packing) {
        return packing.get(words, (first + index) * stride + 1, objects, first + index);
    }

    /** How many start before this time. */
    int countBefore(long time) {
        int low = 0;
        int high = size();
        // A firing asks about the first two, so the search starts there.
        for (int middle = 0; low < high; middle = low == 1 ? 1 : (low + high) >>> 1) {
            if (start(middle) < time) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Where the slice with this start is, or -1. */
    int indexOf(long start) {
        int index = size() - 1;
        if (start < start(index)) {
            index = countBefore(start);
        }
        return start(index) == start ? index : -1;
    }

    /** Says where. */
    int insert(long start, C slice, Packing<C> packing) {
        if (end * stride == words.length) {
            makeRoom();
        }
        int index = size() == 0 || start(size() - 1) < start ? size() : countBefore(start);
        int place = first + index;
        if (place < end) {
            move(place, place + 1, end - place);
        }
        end++;
        words[place * stride] = start;
        packing.put(slice, words, place * stride + 1, objects, place);
        return index;
    }

    void removeFirst() {
        if (objects.length > 0) {
            objects[first] = null;
        }
        first++;
    }

    /** See {@link StateTable.Toucher}. */
    int touchLast() {
        return (int) (words[(end - 1) * stride] + words[end * stride - 1]);
    }

    int touchAll() {
        long sum = 0;
        for (int at = first * stride; at < end * stride; at += LONGS_A_CACHE_LINE) {
            sum += words[at];
        }
        return (int) sum;
    }

    private void makeRoom() {
        int size = size();
        move(first, 0, size);
        if (objects.length > 0) {
            Arrays.fill(objects, size, end, null);
        }
        if (first <= size / 4) {
            int room = size + size / 2 + 2;
            words = Arrays.copyOf(words, room * stride);
            objects = objects.length > 0 ? Arrays.copyOf(objects, room) : objects;
        }
        first = 0;
        end = size;
    }

    private void move(int from, int to, int count) {
        System.arraycopy(words, from * stride, words, to * stride, count * stride);
        if (objects.length > 0) {
            System.arraycopy(objects, from, objects, to, count);
        }
    }
}
