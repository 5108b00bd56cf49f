package org.tideline.engine.state;

/** The serialised form of keyed state, the same from every backend. */
final class StateEntries {
    private StateEntries() {}

    static <V> void write(Object key, long namespace, V value, Codec<V> codec, StateOutput out) {
        Keys.write(key, out);
        out.writeLong(namespace);
        codec.write(value, out);
    }

    static <V> void readInto(StateTable<V> table, Codec<V> codec, StateInput in) {
        table.put(Keys.read(in), in.readLong(), codec.read(in));
    }

    /** The size of a table's entries, found by serialising each. */
    static <V> StateSize measure(StateTable<V> table, Codec<V> codec) {
        Scale scale = new Scale();
        table.forEach((key, namespace, value) -> {
            write(key, namespace, value, codec, scale.pan);
            scale.weigh();
        });
        return new StateSize(scale.count, 0, scale.bytes);
    }

    static StateSize measure(TimerQueue timers) {
        Scale scale = new Scale();
        timers.forEach(timer -> {
            timer.write(scale.pan);
            scale.weigh();
        });
        return new StateSize(0, scale.count, scale.bytes);
    }

    private static final class Scale {
        final StateOutput pan = new StateOutput();
        long count;
        long bytes;

        void weigh() {
            count++;
            bytes += pan.size();
            pan.clear();
        }
    }
}
