package org.tideline.engine.state.heap;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.StateTable;

/** A map of keys for each namespace, since row after row falls into the same window. */
public final class HeapTable<V> implements StateTable<V> {
    /** Fewer entries than this stay in the processor's own caches. */
    private static final int WORTH_PREFETCHING = 1 << 12;

    private final Map<Long, KeyMap<V>> namespaces = new HashMap<>();
    private long recentNamespace;
    private @Nullable KeyMap<V> recent;
    private long size;
    private @Nullable Search<V> ahead;
    private @Nullable Search<V> search;

    @Override
    public @Nullable V get(Object key, long namespace) {
        KeyMap<V> entries = entriesOf(namespace);
        return entries == null ? null : entries.get(key);
    }

    @Override
    public @Nullable V edit(Object key, long namespace) {
        return get(key, namespace);
    }

    @Override
    public void put(Object key, long namespace, V value) {
        KeyMap<V> entries = entriesOf(namespace);
        if (entries == null) {
            entries = new KeyMap<>();
            namespaces.put(namespace, entries);
        }
        size += entries.put(key, value) == null ? 1 : 0;
    }

    @Override
    public void remove(Object key, long namespace) {
        KeyMap<V> entries = entriesOf(namespace);
        if (entries != null && entries.remove(key) != null) {
            size--;
            if (entries.size() == 0) {
                namespaces.remove(namespace);
                recent = null;
            }
        }
    }

    @Override
    public void forEach(Visitor<V> visitor) {
        namespaces.forEach(
                (namespace, entries) -> entries.forEach((key, value) -> visitor.visit(key, namespace, value)));
    }

    @Override
    public boolean gainsByPrefetching() {
        return size > WORTH_PREFETCHING;
    }

    @Override
    public void prefetch(Lookups lookups, Toucher<V> toucher) {
        if (ahead == null) {
            ahead = new Search<>(Lookups.MOST);
        }
        // Nearly all share a namespace, and the others are not worth a slower loop.
        KeyMap<V> entries = lookups.size() == 0 ? null : entriesOf(lookups.namespace(lookups.size() / 2));
        if (entries != null) {
            ahead.find(entries, lookups.keys(), lookups.size(), toucher);
            entries.expect(ahead.slots());
        }
    }

    @Override
    public void editEach(Object[] keys, int count, long namespace, Toucher<V> toucher, Editor<V> editor) {
        KeyMap<V> entries = entriesOf(namespace);
        if (entries == null) {
            StateTable.super.editEach(keys, count, namespace, toucher, editor);
            return;
        }
        if (search == null || search.slots().length < count) {
            search = new Search<>(keys.length);
        }
        @Nullable V[] values = search.find(entries, keys, count, gainsByPrefetching() ? toucher : null);
        for (int index = 0; index < values.length; index++) {
            editor.edit(index, values[index]);
        }
    }

    private @Nullable KeyMap<V> entriesOf(long namespace) {
        if (recent == null || namespace != recentNamespace) {
            turnTo(namespace);
        }
        return recent;
    }

    private void turnTo(long namespace) {
        recent = namespaces.get(namespace);
        recentNamespace = namespace;
    }
}
