package org.tideline.engine.state.heap;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateTable;

/** A map of keys for each namespace, since row after row falls into the same window. */
final class HeapTable<V> implements StateTable<V> {
    private final Map<Long, Map<Object, V>> namespaces = new HashMap<>();
    private long recentNamespace;
    private @Nullable Map<Object, V> recent;

    @Override
    public @Nullable V get(Object key, long namespace) {
        Map<Object, V> entries = entriesOf(namespace);
        return entries == null ? null : entries.get(key);
    }

    @Override
    public @Nullable V edit(Object key, long namespace) {
        return get(key, namespace);
    }

    @Override
    public void put(Object key, long namespace, V value) {
        Map<Object, V> entries = entriesOf(namespace);
        if (entries == null) {
            entries = new HashMap<>(2);
            namespaces.put(namespace, entries);
        }
        entries.put(key, value);
    }

    @Override
    public void remove(Object key, long namespace) {
        Map<Object, V> entries = entriesOf(namespace);
        if (entries != null && entries.remove(key) != null && entries.isEmpty()) {
            namespaces.remove(namespace);
            recent = null;
        }
    }

    @Override
    public void forEach(Visitor<V> visitor) {
        namespaces.forEach(
                (namespace, entries) -> entries.forEach((key, value) -> visitor.visit(key, namespace, value)));
    }

    private @Nullable Map<Object, V> entriesOf(long namespace) {
        if (recent == null || namespace != recentNamespace) {
            recent = namespaces.get(namespace);
            recentNamespace = namespace;
        }
        return recent;
    }
}
