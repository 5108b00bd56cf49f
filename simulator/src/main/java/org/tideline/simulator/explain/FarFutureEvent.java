package org.tideline.simulator.explain;

import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/** One timestamp far ahead of those before and after it, which takes the watermark along for good. */
final class FarFutureEvent implements Trap {
    private static final int NEIGHBOURS = 5;
    /** How many times further ahead it must be than its neighbours are apart. */
    private static final int STANDS_OUT = 5;

    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        if (!node.isSource()) {
            return Optional.empty();
        }
        Column times = node.rows().times();
        long newest = Long.MIN_VALUE;
        for (int index = 0; index + 1 < times.size(); index++) {
            long time = times.get(index);
            // The cheap test first: the next event is back where the others were.
            boolean jumps = time > newest && times.get(index + 1) < (index == 0 ? time : newest + (time - newest) / 2);
            newest = Math.max(newest, time);
            if (jumps) {
                Optional<Explanation> finding = judge(node.rows().get(index), phrases);
                if (finding.isPresent()) {
                    return finding;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Explanation> judge(RecordedRow event, Phrases phrases) {
        Column times = event.node().rows().times();
        int index = event.index();
        LongSummaryStatistics around = new Range(
                        Math.max(0, index - NEIGHBOURS), Math.min(times.size(), index + 1 + NEIGHBOURS))
                .stream().filter(other -> other != index).mapToLong(times::get).summaryStatistics();
        long lead = event.time() - around.getMax();
        if (around.getCount() < 2 || lead <= STANDS_OUT * (around.getMax() - around.getMin())) {
            return Optional.empty();
        }
        for (NodeLog windows : phrases.recording().nodes()) {
            long watermark = windows.watermark()
                    .at(Math.min(event.step() + 1, phrases.recording().steps().last() - 1));
            List<RecordedRow> lost = lostAfter(event, windows);
            if (!lost.isEmpty() && watermark > around.getMax()) {
                return Optional.of(new Explanation.Builder()
                        .say(
                                "future.event",
                                phrases.brief(event),
                                phrases.node(event.node()),
                                phrases.time(around.getMax()))
                        .say("future.effect", phrases.time(watermark), lost.size(), phrases.node(windows))
                        .say("future.advice")
                        .light(List.of(event.node().id()))
                        .about(List.of(event.at(windows).orElse(event)))
                        .titled("future.title"));
            }
        }
        return Optional.empty();
    }

    private static List<RecordedRow> lostAfter(RecordedRow event, NodeLog node) {
        List<RecordedRow> all = node.rows().tooLateUpTo(node.steps().last());
        return all.subList(node.rows().tooLateUpTo(event.step()).size(), all.size());
    }
}
