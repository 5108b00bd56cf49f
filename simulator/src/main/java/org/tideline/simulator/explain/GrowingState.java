package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.StateSize;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.StateLog;

/** State that grew all through the run, with nothing under way that would let it go. */
final class GrowingState implements Trap {
    private static final int FEWEST_ROWS = 10;

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        StateLog state = node.state().orElse(null);
        int rows = node.rows().size();
        if (state == null || rows < FEWEST_ROWS) {
            return Optional.empty();
        }
        int middle = node.rows().get(rows / 2).step();
        // Before the final watermark, which clears what a live stream would keep.
        int end = node.rows().get(rows - 1).step() - 1;
        StateSize then = state.at(middle);
        StateSize now = state.at(end);
        boolean grows = now.serialisedBytes() * 3 >= then.serialisedBytes() * 4 && now.serialisedBytes() > 0;
        List<RecordedWindow> windows = node.windows().upTo(end);
        boolean untimed = now.timers() == 0;
        boolean neverCleared = windows.stream().noneMatch(window -> window.clearedStep() <= end);
        boolean stalled = node.waitsForWatermark()
                && node.watermark().at(end) == node.watermark().at(middle);
        boolean lingering = windows.stream().anyMatch(window -> window.endedStep() <= middle);
        boolean mayExpire =
                node.hasWindows() || node.planned().description().parameters().contains(ExpiringTable.TTL);
        if (!grows || !(untimed || stalled || (neverCleared && lingering))) {
            return Optional.empty();
        }
        return Optional.of(new Explanation.Builder()
                .say(
                        "growing.sizes",
                        phrases.node(node),
                        ByteSizes.spell(then.serialisedBytes()),
                        phrases.clockOf(middle),
                        ByteSizes.spell(now.serialisedBytes()),
                        phrases.clockOf(end))
                .say(
                        untimed
                                ? (mayExpire ? "growing.untimed" : "growing.lasting")
                                : stalled ? "growing.stalled" : "growing.lingering")
                .light(List.of(node.id()))
                .titled("growing.title"));
    }
}
