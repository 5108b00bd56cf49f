package org.tideline.engine.state.rocksdb;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.heap.HeapTable;

/** A table in RocksDB. Values stay on the heap until the budget runs out; then those that were not used again go. */
final class RocksTable<V> implements StateTable<V>, WriteBackCache {
    private static final int HEAP_BYTES_PER_ENTRY = 200;
    private static final int HEAP_BYTES_PER_SERIALISED_BYTE = 6;
    private static final int FIRST_WEIGHING = 8;

    private final Keyspace keyspace;
    private final Codec<V> codec;
    private final CacheBudget budget;
    private final HeapTable<Cached<V>> cache = new HeapTable<>();
    private final StateOutput buffer = new StateOutput();
    /** Its user may still be changing it, so it is not shed. */
    private @Nullable Cached<V> inHand;

    private long cachedBytes;
    private long largestBytes;
    /** Outside these namespaces the cache has every entry, so a miss need not ask RocksDB. */
    private long firstShed = Long.MAX_VALUE;

    private long lastShed = Long.MIN_VALUE;

    RocksTable(Keyspace keyspace, Codec<V> codec, CacheBudget budget) {
        this.keyspace = keyspace;
        this.codec = codec;
        this.budget = budget;
        if (!keyspace.isUnwritten()) {
            firstShed = Long.MIN_VALUE;
            lastShed = Long.MAX_VALUE;
        }
    }

    @Override
    public @Nullable V get(Object key, long namespace) {
        Cached<V> entry = load(key, namespace);
        return entry == null ? null : entry.value;
    }

    @Override
    public @Nullable V edit(Object key, long namespace) {
        return edit(load(key, namespace));
    }

    @Override
    public void editEach(Object[] keys, int count, long namespace, Toucher<V> toucher, Editor<V> editor) {
        cache.editEach(
                keys, count, namespace, ofCached(toucher), (index, entry) -> editor.edit(index, edit(use(entry))));
    }

    private @Nullable V edit(@Nullable Cached<V> entry) {
        V value = entry == null ? null : entry.value;
        if (entry != null && value != null) {
            entry.dirty = true;
            // A value may grow with each edit. Weighing it at each doubling costs a constant time for each.
            if (++entry.edits >= FIRST_WEIGHING && Integer.bitCount(entry.edits) == 1) {
                weigh(entry, serialise(value).size());
            }
        }
        return value;
    }

    @Override
    public void put(Object key, long namespace, V value) {
        Cached<V> entry = cache.get(key, namespace);
        if (entry == null) {
            entry = admit(key, namespace, mayBeShed(namespace), 0);
        }
        inHand = entry;
        entry.value = value;
        entry.dirty = true;
    }

    @Override
    public void remove(Object key, long namespace) {
        Cached<V> entry = cache.get(key, namespace);
        if (entry != null && !entry.stored) {
            cache.remove(key, namespace);
            cachedBytes -= entry.bytes;
        } else if (entry != null || mayBeShed(namespace)) {
            // It stays as a tombstone, so that deletions too reach RocksDB in batches.
            Cached<V> tombstone = entry == null ? admit(key, namespace, true, 0) : entry;
            tombstone.value = null;
            tombstone.dirty = true;
            tombstone.usedAgain = false;
        }
    }

    @Override
    public void forEach(Visitor<V> visitor) {
        if (firstShed > lastShed) {
            cache.forEach((key, namespace, entry) -> {
                if (entry.value != null) {
                    visitor.visit(key, namespace, entry.value);
                }
            });
            return;
        }
        writeBack();
        keyspace.forEach((address, value) -> {
            long namespace = address.readOrderedLong();
            visitor.visit(Keys.read(address), namespace, codec.read(value));
        });
    }

    @Override
    public boolean gainsByPrefetching() {
        return cache.gainsByPrefetching();
    }

    @Override
    public void prefetch(Lookups lookups, Toucher<V> toucher) {
        cache.prefetch(lookups, ofCached(toucher));
    }

    @Override
    public Object contents() {
        return cache;
    }

    /** A value larger than the budget raises it, or each row for another key would write that value out again. */
    @Override
    public long bytes() {
        return Math.max(0, cachedBytes - 2 * largestBytes);
    }

    @Override
    public void writeBack() {
        writeAndDrop(entry -> true, entry -> entry.value == null);
    }

    @Override
    public void shed() {
        long before = cachedBytes;
        for (int pass = 0; pass < 2 && cachedBytes > before - before / 4; pass++) {
            writeAndDrop(this::hasHadItsChance, entry -> true);
        }
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean hasHadItsChance(Cached<V> entry) {
        boolean spared = entry.usedAgain || entry == inHand;
        entry.usedAgain = false;
        return !spared;
    }

    private void writeAndDrop(Predicate<Cached<V>> written, Predicate<Cached<V>> alsoDropped) {
        List<Address> dropped = new ArrayList<>();
        cache.forEach((key, namespace, entry) -> {
            if (written.test(entry)) {
                writeIfDirty(key, namespace, entry);
                if (alsoDropped.test(entry)) {
                    dropped.add(new Address(key, namespace));
                    noteDropped(namespace, entry);
                }
            }
        });
        dropped.forEach(address -> cache.remove(address.key(), address.namespace()));
        keyspace.flush();
    }

    private void noteDropped(long namespace, Cached<V> entry) {
        cachedBytes -= entry.bytes;
        if (entry.value != null) {
            firstShed = Math.min(firstShed, namespace);
            lastShed = Math.max(lastShed, namespace);
        }
        // It may have been found already for a later row of editEach.
        entry.value = null;
    }

    private Toucher<Cached<V>> ofCached(Toucher<V> toucher) {
        return entry -> entry.value == null ? 0 : toucher.touch(entry.value);
    }

    private @Nullable Cached<V> use(@Nullable Cached<V> entry) {
        if (entry != null) {
            entry.usedAgain = true;
            inHand = entry;
        }
        return entry;
    }

    private boolean mayBeShed(long namespace) {
        return namespace >= firstShed && namespace <= lastShed;
    }

    private @Nullable Cached<V> load(Object key, long namespace) {
        Cached<V> entry = use(cache.get(key, namespace));
        if (entry != null) {
            return entry;
        }
        byte[] stored = mayBeShed(namespace) ? keyspace.get(new Address(key, namespace)) : null;
        if (stored != null) {
            entry = admit(key, namespace, true, stored.length);
            entry.value = codec.read(new StateInput(stored));
        }
        return entry;
    }

    private Cached<V> admit(Object key, long namespace, boolean stored, int serialisedBytes) {
        Cached<V> entry = new Cached<>();
        entry.stored = stored;
        inHand = entry;
        cache.put(key, namespace, entry);
        weigh(entry, serialisedBytes);
        return entry;
    }

    private void writeIfDirty(Object key, long namespace, Cached<V> entry) {
        if (entry.dirty) {
            keyspace.write(
                    new Address(key, namespace),
                    entry.value == null ? null : serialise(entry.value).toByteArray());
            entry.dirty = false;
            entry.stored = true;
        }
    }

    private StateOutput serialise(V value) {
        buffer.clear();
        codec.write(value, buffer);
        return buffer;
    }

    private void weigh(Cached<V> entry, long serialisedBytes) {
        int bytes = (int)
                Math.min(Integer.MAX_VALUE, HEAP_BYTES_PER_ENTRY + HEAP_BYTES_PER_SERIALISED_BYTE * serialisedBytes);
        int grown = bytes - entry.bytes;
        entry.bytes = bytes;
        cachedBytes += grown;
        largestBytes = Math.max(largestBytes, bytes);
        budget.spend(grown);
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
        /** Null once it is removed. */
        @Nullable
        V value;

        boolean dirty;
        /** Whether RocksDB may have an entry for it. */
        boolean stored;

        boolean usedAgain;
        int edits;
        int bytes;
    }
}
