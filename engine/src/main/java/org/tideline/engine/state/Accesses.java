package org.tideline.engine.state;

import org.jspecify.annotations.Nullable;

/** Counts how often a node reads and writes its state tables. Changing a value in place is one of each. */
public final class Accesses {
    private long reads;
    private long writes;

    public long reads() {
        return reads;
    }

    public long writes() {
        return writes;
    }

    <V> StateTable<V> counting(StateTable<V> table) {
        return new StateTable<>() {
            @Override
            public @Nullable V get(Object key, long namespace) {
                reads++;
                return table.get(key, namespace);
            }

            @Override
            public @Nullable V edit(Object key, long namespace) {
                V value = table.edit(key, namespace);
                reads++;
                writes += value == null ? 0 : 1;
                return value;
            }

            @Override
            public void put(Object key, long namespace, V value) {
                writes++;
                table.put(key, namespace, value);
            }

            @Override
            public void remove(Object key, long namespace) {
                writes++;
                table.remove(key, namespace);
            }

            @Override
            public void forEach(Visitor<V> visitor) {
                table.forEach(visitor);
            }
        };
    }
}
