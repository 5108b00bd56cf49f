package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;

/** Values in the order in which their rows arrived, however they were split between accumulators. */
final class Sequence {
    /** A retraction takes out the first value that is equal and has its time, so it does the same in any pane. */
    private record Entry(Object value, long time) {}

    private final NavigableMap<Long, Entry> byNumber = new TreeMap<>();
    private final @Nullable Map<Entry, NavigableSet<Long>> numbers;

    Sequence(boolean retracting) {
        numbers = retracting ? new HashMap<>() : null;
    }

    void change(long number, Object value, long time, int sign) {
        Entry entry = new Entry(value, numbers == null ? 0 : time);
        if (sign > 0) {
            byNumber.put(number, entry);
            if (numbers != null) {
                numbers.computeIfAbsent(entry, absent -> new TreeSet<>()).add(number);
            }
        } else {
            requireNonNull(numbers).computeIfPresent(entry, (same, all) -> {
                byNumber.remove(all.pollFirst());
                return all.isEmpty() ? null : all;
            });
        }
    }

    void changeAll(Sequence other, int sign) {
        other.byNumber.forEach((number, entry) -> change(number, entry.value, entry.time, sign));
    }

    boolean isEmpty() {
        return byNumber.isEmpty();
    }

    Object end(boolean last) {
        return (last ? byNumber.lastEntry() : byNumber.firstEntry()).getValue().value;
    }

    Stream<Object> values() {
        return byNumber.values().stream().map(Entry::value);
    }

    void write(StateOutput out) {
        out.writeLong(byNumber.size());
        byNumber.forEach((number, entry) -> {
            out.writeLong(number);
            Values.write(entry.value, out);
            out.writeLong(entry.time);
        });
    }

    void read(StateInput in) {
        for (int left = in.readInt(); left > 0; left--) {
            change(in.readLong(), requireNonNull(Values.read(in)), in.readLong(), 1);
        }
    }
}
