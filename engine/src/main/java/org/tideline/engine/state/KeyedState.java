package org.tideline.engine.state;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.time.Window;

/** One node's tables and timer queues. It measures, snapshots and restores them without the operator's help. */
public final class KeyedState {
    private final StateBackend backend;
    private final @Nullable Accesses accesses;
    private final Map<String, Table<?>> tables = new LinkedHashMap<>();
    private final Map<String, TimerQueue> queues = new LinkedHashMap<>();
    private final Set<String> inEventTime = new HashSet<>();

    /** With {@code accesses}, the use of its tables is counted there. */
    public KeyedState(StateBackend backend, @Nullable Accesses accesses) {
        this.accesses = accesses;
        this.backend = backend;
    }

    /** Makes a table. An operator makes all of its own when it is made. */
    public <V> StateTable<V> table(String name, Codec<V> codec) {
        return table(name, codec, namespace -> null);
    }

    /** Makes a table whose namespaces stand for windows. */
    public <V> StateTable<V> table(String name, Codec<V> codec, LongFunction<@Nullable Window> windows) {
        StateTable<V> table = backend.newTable(codec);
        tables.put(name, new Table<>(table, codec, windows));
        return accesses == null ? table : accesses.counting(table);
    }

    public TimerQueue timerQueue(String name, boolean eventTime) {
        if (eventTime) {
            inEventTime.add(name);
        }
        TimerQueue queue = backend.newTimerQueue();
        queues.put(name, queue);
        return queue;
    }

    public List<StateTable<?>> tables() {
        return tables.values().stream().<StateTable<?>>map(Table::entries).toList();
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

    /** Visits every entry and timer, in no particular order. */
    public void browse(Consumer<StateItem> visitor) {
        StateOutput scale = new StateOutput();
        tables.forEach((name, table) -> table.browse(name, scale, visitor));
        queues.forEach((name, queue) -> queue.forEach(timer -> {
            scale.clear();
            timer.write(scale);
            visitor.accept(new StateItem.PendingTimer(
                    name, timer.key(), timer.time(), inEventTime.contains(name), scale.size()));
        }));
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

    private record Table<V>(StateTable<V> entries, Codec<V> codec, LongFunction<@Nullable Window> windows) {
        void browse(String name, StateOutput scale, Consumer<StateItem> visitor) {
            entries.forEach((key, namespace, value) -> {
                scale.clear();
                StateEntries.write(key, namespace, value, codec, scale);
                visitor.accept(
                        new StateItem.Entry(name, key, windows.apply(namespace), codec.show(value), scale.size()));
            });
        }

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
