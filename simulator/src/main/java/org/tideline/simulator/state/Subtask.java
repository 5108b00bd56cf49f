package org.tideline.simulator.state;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.runtime.NodeWork;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.StateSize;
import org.tideline.simulator.recording.NodeLog;

/**
 * One of a node's parallel instances, at one moment.
 *
 * @param keys those that have state now
 * @param rows those that have reached it; with {@code localGlobal}, the partial results
 * @param busiestKey the one of its keys that had the most rows, or null if none had any
 * @param busiestShare that key's share of all the node's input
 */
public record Subtask(
        int index,
        int firstGroup,
        int lastGroup,
        long keys,
        StateSize state,
        long rows,
        @Nullable Object busiestKey,
        double busiestShare) {
    static List<Subtask> allOf(Inventory inventory, NodeWork work, NodeLog log, int step) {
        KeyGroups groups = inventory.groups();
        Map<Integer, List<Inventory.KeyState>> held =
                inventory.keys().stream().collect(Collectors.groupingBy(Inventory.KeyState::subtask));
        int received = log.rows().steps().countUpTo(step);
        Map<Integer, Integer> rowsByKeyId = new HashMap<>();
        for (int row = 0; row < received; row++) {
            rowsByKeyId.merge(log.rows().keyIds().getInt(row), 1, Integer::sum);
        }
        int[] most = new int[groups.subtasks()];
        @Nullable Object[] busiest = new Object[groups.subtasks()];
        rowsByKeyId.forEach((keyId, rows) -> {
            Object key = log.steps().key(keyId);
            int subtask = groups.subtaskOf(Inventory.groupOf(key, groups));
            if (rows > most[subtask]) {
                most[subtask] = rows;
                busiest[subtask] = key;
            }
        });
        return IntStream.range(0, groups.subtasks())
                .mapToObj(index -> {
                    List<Inventory.KeyState> keys = held.getOrDefault(index, List.of());
                    return new Subtask(
                            index,
                            groups.firstGroupOf(index),
                            groups.firstGroupOf(index + 1) - 1,
                            keys.size(),
                            keys.stream().map(Inventory.KeyState::size).reduce(StateSize.EMPTY, StateSize::plus),
                            work.rowsBySubtask().get(index),
                            busiest[index],
                            (double) most[index] / Math.max(1, received));
                })
                .toList();
    }
}
