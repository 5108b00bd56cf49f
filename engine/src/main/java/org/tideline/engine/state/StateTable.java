package org.tideline.engine.state;

import org.jspecify.annotations.Nullable;

/**
 * Values by key and namespace, such as a window's start. A key is as {@link Keys} describes.
 *
 * <p>A value that was given to {@link #put} or came from {@link #edit} may be changed in place until the next call on
 * the same table.
 */
public interface StateTable<V> {
    /** The namespace in a table where a key has one entry. */
    long ONLY = 0;

    /** The value, which must not be changed. */
    @Nullable
    V get(Object key, long namespace);

    /** The value, to be changed in place. */
    @Nullable
    V edit(Object key, long namespace);

    void put(Object key, long namespace, V value);

    void remove(Object key, long namespace);

    /** Visits every entry in no particular order. The visitor must not call this table. */
    void forEach(Visitor<V> visitor);

    /** Whether it is so large that lookups wait for memory. */
    default boolean gainsByPrefetching() {
        return false;
    }

    /** Brings these entries into the processor's caches. It counts as no call on the table. */
    default void prefetch(Lookups lookups, Toucher<V> toucher) {}

    /**
     * Gives the editor, in order, the value of each of the first {@code count} keys, as {@link #edit} would. It may be
     * given null for one that is there, and may then use the table itself, but not to remove or replace an entry.
     */
    default void editEach(Object[] keys, int count, long namespace, Toucher<V> toucher, Editor<V> editor) {
        for (int index = 0; index < count; index++) {
            editor.edit(index, null);
        }
    }

    /** Is given the value of the key at an index. */
    @FunctionalInterface
    interface Editor<V> {
        void edit(int index, @Nullable V value);
    }

    /** Reads the parts of a value that its next use will, and gives any number that depends on them. */
    @FunctionalInterface
    interface Toucher<V> {
        int touch(V value);
    }

    /** Sees one entry. */
    @FunctionalInterface
    interface Visitor<V> {
        void visit(Object key, long namespace, V value);
    }
}
