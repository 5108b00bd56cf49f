package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.tideline.simulator.inspect.FarFuture;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.columns.Column;

/** A timestamp far ahead of those before and after it, which takes the watermark along for good. */
final class FarFutureEvent implements Trap {
    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        Column times = node.rows().times();
        long newest = Long.MIN_VALUE;
        for (int index = 0; node.isSource() && index < times.size(); index++) {
            if (times.get(index) > newest) {
                newest = times.get(index);
                OptionalLong around = newestAround(times, index);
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
                Explanation.Builder finding = new Explanation.Builder()
                        .say(
                                "future.event",
                                phrases.brief(event),
                                phrases.node(event.node()),
                                phrases.time(newestAround))
                        .say("future.effect", phrases.time(watermark), lost, phrases.node(windows));
                return Optional.of(blame(
                        finding.light(List.of(event.node().id()))
                                .about(List.of(event.at(windows).orElse(event))),
                        event.node(),
                        windows,
                        phrases));
            }
        }
        return Optional.empty();
    }

    /** Several such events of one key point to a device whose clock is wrong. */
    private static Explanation blame(Explanation.Builder finding, NodeLog source, NodeLog windows, Phrases phrases) {
        Column times = source.rows().times();
        int[] ahead = IntStream.range(0, times.size())
                .filter(index -> newestAround(times, index).isPresent())
                .toArray();
        List<String> keys = IntStream.of(ahead)
                .mapToObj(index -> source.rows().get(index).at(windows))
                .flatMap(Optional::stream)
                .map(RecordedRow::key)
                .distinct()
                .map(phrases::key)
                .filter(key -> !key.isEmpty())
                .toList();
        if (ahead.length > 1) {
            finding.say("future.count", ahead.length);
        }
        if (!keys.isEmpty()) {
            finding.say("future.keys", keys.size(), Phrases.list(keys, key -> key));
        }
        finding.say("future.advice");
        return ahead.length > 1 && keys.size() == 1
                ? finding.titled("future.clock", keys.get(0))
                : finding.titled("future.title", ahead.length);
    }

    private static OptionalLong newestAround(Column times, int index) {
        return FarFuture.newestAround(index, times.size(), other -> times.get((int) other));
    }
}
