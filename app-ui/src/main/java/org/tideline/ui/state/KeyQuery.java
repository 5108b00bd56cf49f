package org.tideline.ui.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.StateItem;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.Wording;
import org.tideline.simulator.state.Inventory;
import org.tideline.simulator.state.Replay;

/**
 * What the state browser is asked to show.
 *
 * @param subtask null for all
 * @param group a key group's number as it was typed; empty for all
 * @param window null for all
 * @param chosen the key whose entries are wanted; the first that is found stands in if it has none
 */
record KeyQuery(
        String node,
        int step,
        String search,
        @Nullable Integer subtask,
        String group,
        @Nullable Window window,
        @Nullable Object chosen) {
    /** {@code chosenIndex} is -1 if no key was found. */
    record Answer(
            Inventory all,
            StateSize size,
            List<Inventory.KeyState> found,
            int chosenIndex,
            List<StateItem> items,
            Map<String, Long> offsets) {}

    Answer answer(Replay replay) {
        Inventory all = replay.inventory(node, step);
        Wording wording = replay.recording().wording();
        Set<Object> inWindow = window == null ? null : replay.keysIn(node, window, step);
        String wanted = search.strip().toLowerCase(Locale.ROOT);
        List<Inventory.KeyState> found = new ArrayList<>();
        for (Inventory.KeyState key : all.keys()) {
            String name = wanted.isEmpty() ? "" : wording.key(key.key()).toLowerCase(Locale.ROOT);
            if (name.contains(wanted) && isInPlace(key) && (inWindow == null || inWindow.contains(key.key()))) {
                // The very key that was typed must not be lost among the longer ones that hold it.
                found.add(!wanted.isEmpty() && name.equals(wanted) ? 0 : found.size(), key);
            }
        }
        int index = IntStream.range(0, found.size())
                .filter(place -> found.get(place).key().equals(chosen))
                .findFirst()
                .orElse(found.isEmpty() ? -1 : 0);
        return new Answer(
                all,
                all.size(),
                found,
                index,
                index < 0 ? List.of() : replay.items(node, found.get(index).key(), step),
                replay.offsets(step));
    }

    private boolean isInPlace(Inventory.KeyState key) {
        return (subtask == null || subtask == key.subtask())
                && (group.isBlank() || group.strip().equals(Integer.toString(key.group())));
    }
}
