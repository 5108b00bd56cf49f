package org.tideline.simulator.recording;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.tideline.engine.state.Keys;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/** What the nodes of a recording share: the clock and the source event of each step, and the keys. */
public final class Steps {
    /** The step of something that did not happen. */
    public static final int NEVER = Integer.MAX_VALUE;

    private static final int BYTES_PER_KEY = 140;

    final Budget budget = new Budget();
    private final Column clocks = new Column(budget);
    private final Column barriers = new Column(budget);
    private final List<NodeLog> sources = new ArrayList<>();
    private final List<Object> keys = new ArrayList<>(List.of(Keys.NONE));
    private final Map<Object, Integer> keyIds = new HashMap<>(Map.of(Keys.NONE, 0));
    private int recentKeyId;

    /** Step 0 only starts the clock, so there is always one. */
    public int count() {
        return clocks.size();
    }

    public int last() {
        return count() - 1;
    }

    public long clock(int step) {
        return clocks.get(step);
    }

    /** How many steps have been taken when the clock leaves this millisecond. */
    public int countUpTo(long clock) {
        return clocks.countUpTo(clock);
    }

    /** The step of each checkpoint's barrier. They are numbered from 1. */
    public Column barriers() {
        return barriers;
    }

    /** The event that a source read in this step, unless it was a step of the clock. */
    public Optional<SourceEvent> event(int step) {
        for (NodeLog source : sources) {
            Range read = source.rows().steps().rangeOf(step);
            if (read.size() > 0) {
                return Optional.of(new SourceEvent(source.rows().get(read.from())));
            }
        }
        return Optional.empty();
    }

    /** By all sources together. */
    public long eventsRead() {
        return sources.stream().mapToLong(source -> source.rows().size()).sum();
    }

    /** Keys and partitions are numbered as they first appear. */
    public Object key(int keyId) {
        return keys.get(keyId);
    }

    public OptionalInt findKey(Object key) {
        Integer id = keyIds.get(key);
        return id == null ? OptionalInt.empty() : OptionalInt.of(id);
    }

    int idOf(Object key) {
        if (key.equals(Keys.NONE)) {
            return 0;
        }
        // One row shows its key to node after node.
        if (!key.equals(keys.get(recentKeyId))) {
            recentKeyId = keyIds.computeIfAbsent(key, added -> {
                budget.spend(BYTES_PER_KEY);
                keys.add(added);
                return keys.size() - 1;
            });
        }
        return recentKeyId;
    }

    void addSource(NodeLog source) {
        sources.add(source);
    }

    /** Each node tells of it. */
    void passBarrier() {
        if (!barriers.holds(count())) {
            barriers.add(count());
        }
    }

    void end(long clock) {
        clocks.add(clock);
    }
}
