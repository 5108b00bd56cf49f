package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.tideline.simulator.inspect.FarFuture;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.columns.Column;

/** One timestamp far ahead of those before and after it, which takes the watermark along for good. */
final class FarFutureEvent implements Trap {
    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        Column times = node.rows().times();
        long newest = Long.MIN_VALUE;
        for (int index = 0; node.isSource() && index < times.size(); index++) {
            if (times.get(index) > newest) {
                newest = times.get(index);
                OptionalLong around = FarFuture.newestAround(index, times.size(), other -> times.get((int) other));
                Optional<Explanation> finding = around.isEmpty()
                        ? Optional.empty()
                        : harmOf(node.rows().get(index), around.getAsLong(), phrases);
                if (finding.isPresent()) {
                    return finding;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Explanation> harmOf(RecordedRow event, long newestAround, Phrases phrases) {
        for (NodeLog windows : phrases.recording().nodes()) {
            int last = windows.steps().last();
            long watermark = windows.watermark().at(Math.min(event.step() + 1, last - 1));
            int lost = windows.rows().tooLateUpTo(last).size()
                    - windows.rows().tooLateUpTo(event.step()).size();
            if (lost > 0 && watermark > newestAround) {
                return Optional.of(new Explanation.Builder()
                        .say(
                                "future.event",
                                phrases.brief(event),
                                phrases.node(event.node()),
                                phrases.time(newestAround))
                        .say("future.effect", phrases.time(watermark), lost, phrases.node(windows))
                        .say("future.advice")
                        .light(List.of(event.node().id()))
                        .about(List.of(event.at(windows).orElse(event)))
                        .titled("future.title"));
            }
        }
        return Optional.empty();
    }
}
