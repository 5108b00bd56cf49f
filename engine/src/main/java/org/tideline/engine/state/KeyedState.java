package org.tideline.engine.state;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;

/** One node's tables and timer queues. It measures, snapshots and restores them without the operator's help. */
public final class KeyedState {
    private final StateBackend backend;
    private final Map<String, Table<?>> tables = new LinkedHashMap<>();
    private final Map<String, TimerQueue> queues = new LinkedHashMap<>();

    public KeyedState(StateBackend backend) {
        this.backend = backend;
    }

    /** Makes a table. An operator makes all of its own when it is made. */
    public <V> StateTable<V> table(String name, Codec<V> codec) {
        StateTable<V> table = backend.newTable(codec);
        tables.put(name, new Table<>(table, codec));
        return table;
    }

    public TimerQueue timerQueue(String name) {
        TimerQueue queue = backend.newTimerQueue();
        queues.put(name, queue);
        return queue;
    }

    public boolean isUsed() {
        return !tables.isEmpty() || !queues.isEmpty();
    }

    /** This reads all of the state. */
    public StateSize measure() {
        return Stream.concat(
                        tables.values().stream().map(Table::measure),
                        queues.values().stream().map(StateEntries::measure))
                .reduce(StateSize.EMPTY, StateSize::plus);
    }

    public void snapshot(StateOutput out) {
        tables.values().forEach(table -> table.snapshot(out));
        for (TimerQueue queue : queues.values()) {
            queue.forEach(timer -> {
                out.writeBoolean(true);
                timer.write(out);
            });
            out.writeBoolean(false);
        }
    }

    public void restore(StateInput in) {
        tables.values().forEach(table -> table.restore(in));
        for (TimerQueue queue : queues.values()) {
            while (in.readBoolean()) {
                queue.add(Timer.read(in));
            }
        }
    }

    private record Table<V>(StateTable<V> entries, Codec<V> codec) {
        StateSize measure() {
            return StateEntries.measure(entries, codec);
        }

        void snapshot(StateOutput out) {
            entries.forEach((key, namespace, value) -> {
                out.writeBoolean(true);
                StateEntries.write(key, namespace, value, codec, out);
            });
            out.writeBoolean(false);
        }

        void restore(StateInput in) {
            while (in.readBoolean()) {
                StateEntries.readInto(entries, codec, in);
            }
        }
    }
}
