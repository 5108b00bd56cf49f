package org.tideline.engine.state;

/** Entries that are about to be asked for. See {@link StateTable#prefetch}. */
public final class Lookups {
    public static final int MOST = 64;

    private final Object[] keys = new Object[MOST];
    private final long[] namespaces = new long[MOST];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(Object key, long namespace) {
        keys[size] = key;
        namespaces[size++] = namespace;
    }

    public int size() {
        return size;
    }

    /** The first {@link #size} count. */
    public Object[] keys() {
        return keys;
    }

    public long namespace(int index) {
        return namespaces[index];
    }
}
