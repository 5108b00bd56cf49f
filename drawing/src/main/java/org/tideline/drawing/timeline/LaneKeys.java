package org.tideline.drawing.timeline;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Keys;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Holding;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.Wording;

/** Which lane each key has. If there are more keys than lanes, the busiest get one and the rest share the last. */
final class LaneKeys {
    private static final Texts TEXTS = Texts.of(LaneKeys.class);

    private final Wording wording;
    private final List<Object> own;
    private final int others;
    private final NodeLog node;
    private final @Nullable Object chosenKey;
    private final Map<Integer, Integer> laneOfKeyId = new HashMap<>();

    LaneKeys(Sight sight, int room) {
        wording = sight.wording();
        node = sight.node();
        chosenKey = sight.key();
        List<?> all = sight.key() != null
                ? List.of(sight.key())
                : node.isSource() && !node.inputs().isEmpty()
                        ? node.inputs().stream().map(InputLog::name).toList()
                        : node.rows().keysUpTo(Steps.NEVER);
        Stream<?> chosen = all.size() <= room
                ? all.stream()
                : sight.survey().busiestKeys().stream().limit(room - 1L);
        own = areInputs()
                ? List.of()
                : all.isEmpty()
                        ? List.of(Keys.NONE)
                        : chosen.<Object>map(key -> key).sorted(Keys::compare).toList();
        others = Math.max(0, all.size() - own.size());
        for (int lane = 0; lane < own.size(); lane++) {
            int index = lane;
            node.steps().findKey(own.get(lane)).ifPresent(id -> laneOfKeyId.put(id, index));
        }
    }

    /** Whether there is a lane for each of two inputs, in place of one for each key. */
    boolean areInputs() {
        return node.deeds().has(Holding.FOR_MATCHES);
    }

    /** Whether a deed has a lane to be drawn in: the keys that share one would be a tangle. */
    boolean shows(Deed deed) {
        return areInputs() ? chosenKey == null || chosenKey.equals(deed.key()) : hasOwnLane(deed.keyId());
    }

    int laneOf(RecordedRow row) {
        return areInputs() ? row.input() : laneOf(node.rows().keyIds().getInt(row.index()));
    }

    int laneOf(Deed deed) {
        return deed.row().map(this::laneOf).orElseGet(() -> laneOf(deed.keyId()));
    }

    int count() {
        return areInputs() ? 2 : own.size() + (others > 0 ? 1 : 0);
    }

    /** The keys that have a lane to themselves, from the top. */
    List<Object> own() {
        return own;
    }

    boolean hasOwnLane(int keyId) {
        return laneOfKeyId.containsKey(keyId);
    }

    int laneOf(int keyId) {
        return laneOfKeyId.getOrDefault(keyId, count() - 1);
    }

    String name(int lane) {
        if (areInputs()) {
            return node.inputs().get(lane).name();
        }
        if (lane == own.size()) {
            return TEXTS.text("lane.others", others);
        }
        return own.get(lane).equals(Keys.NONE) ? TEXTS.text("lane.all") : wording.key(own.get(lane));
    }
}
