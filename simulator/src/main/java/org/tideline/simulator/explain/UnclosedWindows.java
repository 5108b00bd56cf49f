package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.time.Window;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;

/** Windows that never fire, or that fire only because the input ends, as a live stream never does. */
final class UnclosedWindows implements Trap {
    @Override
    public Optional<Explanation> at(NodeLog node, Phrases phrases) {
        Recording recording = phrases.recording();
        int last = recording.steps().last();
        long open = node.windows().openCount().at(last);
        boolean noWatermark = Misses.rulesOf(node).isPresent()
                && node.firings().size() > 0
                && new Graph(recording)
                        .watermarkMakersOf(node).stream()
                                .anyMatch(maker -> WatermarkStrategy.sendsNone(
                                        maker.planned().node()))
                && node.watermark().steps().size() == 1;
        if (!recording.isComplete() || (open == 0 && !noWatermark) || (open > 0 && isLive(recording))) {
            return Optional.empty();
        }
        RecordedWindow first = node.windows().upTo(last).stream()
                .filter(window ->
                        noWatermark || (window.endedStep() == Steps.NEVER && window.closedStep() == Steps.NEVER))
                .findFirst()
                .orElseThrow();
        Explanation.Builder finding = new Explanation.Builder().about(List.of(first));
        if (first.span().equals(Window.GLOBAL)) {
            return Optional.of(finding.say("unclosed.counting", phrases.node(node), open)
                    .light(List.of(node.id()))
                    .titled("unclosed.title"));
        }
        long needed = first.span().lastMillisecond();
        finding.say(
                noWatermark ? "unclosed.atEnd" : "unclosed.windows",
                phrases.node(node),
                noWatermark ? node.windows().size() : open,
                phrases.window(first),
                phrases.time(needed));
        HoldUp.of(recording, node, noWatermark ? last - 1 : last).tell(phrases, needed, finding);
        return Optional.of(finding.say(node.hasDeeds() ? "unclosed.advice.join" : "unclosed.advice")
                .titled("unclosed.title"));
    }

    /** Wherever live input is cut off, its newest windows are open. */
    private static boolean isLive(Recording recording) {
        return recording.plan().sources().stream()
                .anyMatch(source -> source instanceof LiveEvents events && !events.isSample());
    }
}
