package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/** How the contents of a key's slices lie in its arrays: as words beside each slice's start, or else as objects. */
public interface Packing<C> {
    /** None for objects. */
    int words();

    /** To be changed in place, and valid until the next call. */
    C get(long[] words, int from, @Nullable Object[] objects, int index);

    void put(C contents, long[] words, int from, @Nullable Object[] objects, int index);

    static <C> Packing<C> asObjects() {
        return new Packing<>() {
            @Override
            public int words() {
                return 0;
            }

            @Override
            @SuppressWarnings("unchecked")
            public C get(long[] words, int from, @Nullable Object[] objects, int index) {
                return (C) requireNonNull(objects[index]);
            }

            @Override
            public void put(C contents, long[] words, int from, @Nullable Object[] objects, int index) {
                objects[index] = contents;
            }
        };
    }
}
