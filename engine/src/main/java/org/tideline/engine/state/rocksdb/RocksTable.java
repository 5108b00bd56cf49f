package org.tideline.engine.state.rocksdb;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.StateTable;

/** A table in RocksDB. The values used most recently stay on the heap, and are written when they drop out. */
final class RocksTable<V> implements StateTable<V>, WriteBackCache {
    private static final int HEAP_BYTES_PER_ENTRY = 200;
    private static final int HEAP_BYTES_PER_SERIALISED_BYTE = 6;
    private static final int FIRST_WEIGHING = 4;

    private final Keyspace keyspace;
    private final Codec<V> codec;
    private final long budgetBytes;
    private final Map<Address, Cached<V>> cache = new LinkedHashMap<>(16, 0.75f, true);
    private final StateOutput buffer = new StateOutput();
    private long cachedBytes;
    private long largestLoadBytes;

    RocksTable(Keyspace keyspace, Codec<V> codec, long budgetBytes) {
        this.keyspace = keyspace;
        this.codec = codec;
        this.budgetBytes = budgetBytes;
    }

    @Override
    public @Nullable V get(Object key, long namespace) {
        Cached<V> entry = load(new Address(key, namespace));
        return entry == null ? null : entry.value;
    }

    @Override
    public @Nullable V edit(Object key, long namespace) {
        Cached<V> entry = load(new Address(key, namespace));
        if (entry == null) {
            return null;
        }
        entry.dirty = true;
        // A value may grow with each edit. Weighing it at each doubling costs a constant time for each.
        if (++entry.edits >= FIRST_WEIGHING && Long.bitCount(entry.edits) == 1) {
            weigh(entry, serialise(entry.value).size());
        }
        return entry.value;
    }

    @Override
    public void put(Object key, long namespace, V value) {
        evict();
        Cached<V> entry = new Cached<>(value);
        entry.dirty = true;
        Cached<V> replaced = cache.put(new Address(key, namespace), entry);
        cachedBytes -= replaced == null ? 0 : replaced.bytes;
        weigh(entry, 0);
    }

    @Override
    public void remove(Object key, long namespace) {
        Address address = new Address(key, namespace);
        Cached<V> removed = cache.remove(address);
        cachedBytes -= removed == null ? 0 : removed.bytes;
        keyspace.delete(address);
    }

    @Override
    public void forEach(Visitor<V> visitor) {
        writeBack();
        keyspace.forEach((address, value) -> {
            long namespace = address.readOrderedLong();
            visitor.visit(Keys.read(address), namespace, codec.read(value));
        });
    }

    @Override
    public Object contents() {
        return cache;
    }

    @Override
    public void writeBack() {
        cache.forEach(this::writeIfDirty);
    }

    private @Nullable Cached<V> load(Address address) {
        Cached<V> entry = cache.get(address);
        if (entry == null) {
            byte[] stored = keyspace.get(address);
            if (stored == null) {
                return null;
            }
            entry = new Cached<>(codec.read(new StateInput(stored)));
            weigh(entry, stored.length);
            largestLoadBytes = Math.max(largestLoadBytes, entry.bytes);
            cache.put(address, entry);
        }
        evict();
        return entry;
    }

    /** A value larger than the budget raises it, or each row for another key would write that value out again. */
    private void evict() {
        while (cachedBytes > budgetBytes + 2 * largestLoadBytes && cache.size() > 1) {
            Iterator<Map.Entry<Address, Cached<V>>> entries = cache.entrySet().iterator();
            Map.Entry<Address, Cached<V>> eldest = entries.next();
            writeIfDirty(eldest.getKey(), eldest.getValue());
            cachedBytes -= eldest.getValue().bytes;
            entries.remove();
        }
    }

    private void writeIfDirty(Address address, Cached<V> entry) {
        if (entry.dirty) {
            keyspace.put(address, serialise(entry.value).toByteArray());
            entry.dirty = false;
        }
    }

    private StateOutput serialise(V value) {
        buffer.clear();
        codec.write(value, buffer);
        return buffer;
    }

    private void weigh(Cached<V> entry, long serialisedBytes) {
        long bytes = HEAP_BYTES_PER_ENTRY + HEAP_BYTES_PER_SERIALISED_BYTE * serialisedBytes;
        cachedBytes += bytes - entry.bytes;
        entry.bytes = bytes;
    }

    /** The namespace comes first, so that a window's entries lie together, in the order in which they fire. */
    private record Address(Object key, long namespace) implements Keyspace.Key {
        @Override
        public void write(StateOutput out) {
            out.writeOrderedLong(namespace);
            Keys.write(key, out);
        }
    }

    private static final class Cached<V> {
        final V value;
        boolean dirty;
        long edits;
        long bytes;

        Cached(V value) {
            this.value = value;
        }
    }
}
