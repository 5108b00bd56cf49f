package org.tideline.simulator.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.StateItem;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.time.Window;

/**
 * What one node holds at one moment.
 *
 * @param keys the largest first
 * @param windows those that have entries, the earliest first
 */
public record Inventory(KeyGroups groups, List<KeyState> keys, List<Window> windows) {
    /** What is kept for one key, and where Flink would keep it. */
    public record KeyState(Object key, int group, int subtask, StateSize size) {}

    static Inventory of(Job job, String node) {
        Map<Object, StateSize> sizes = new HashMap<>();
        Set<Window> windows =
                new TreeSet<>(Comparator.comparingLong(Window::start).thenComparingLong(Window::end));
        job.browseState(node, item -> {
            boolean timer = item instanceof StateItem.PendingTimer;
            sizes.merge(
                    item.key(), new StateSize(timer ? 0 : 1, timer ? 1 : 0, item.serialisedBytes()), StateSize::plus);
            if (item instanceof StateItem.Entry entry && entry.window() != null) {
                windows.add(entry.window());
            }
        });
        KeyGroups groups = job.settings().keyGroups();
        List<KeyState> keys = new ArrayList<>();
        sizes.forEach((key, size) -> {
            int group = groupOf(key, groups);
            keys.add(new KeyState(key, group, groups.subtaskOf(group), size));
        });
        keys.sort(Comparator.comparingLong((KeyState state) -> -state.size().serialisedBytes())
                .thenComparing(KeyState::key, Inventory::compareKeys));
        return new Inventory(groups, keys, List.copyOf(windows));
    }

    /** A node may keep something for no key beside what it keeps for each. That comes first. */
    public static int compareKeys(Object left, Object right) {
        boolean leftNone = left.equals(Keys.NONE);
        boolean rightNone = right.equals(Keys.NONE);
        return leftNone || rightNone ? Boolean.compare(rightNone, leftNone) : Keys.compare(left, right);
    }

    /** What is not keyed is all in the first. */
    static int groupOf(Object key, KeyGroups groups) {
        return key.equals(Keys.NONE) ? 0 : groups.groupOf(key);
    }

    public StateSize size() {
        return keys.stream().map(KeyState::size).reduce(StateSize.EMPTY, StateSize::plus);
    }
}
