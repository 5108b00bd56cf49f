package org.tideline.simulator.explain;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;

/** Why a window has or has not fired, and what is in its results. */
final class WindowStory {
    private final Phrases phrases;
    private final RecordedWindow window;
    private final NodeLog node;
    private final Explanation.Builder answer = new Explanation.Builder();

    WindowStory(Recording recording, RecordedWindow window) {
        this.phrases = new Phrases(recording);
        this.window = window;
        this.node = window.node();
    }

    /** The window as it stands when this step is over. */
    Explanation at(int step) {
        List<RecordedFiring> firings = window.firings().stream()
                .filter(firing -> firing.step() <= step)
                .toList();
        if (window.endedStep() <= step && !firings.isEmpty()) {
            firings.stream()
                    .filter(firing -> firing.kind() != Firing.EARLY)
                    .findFirst()
                    .ifPresent(this::tellCause);
            RecordedFiring last = firings.get(firings.size() - 1);
            if (firings.size() > 1) {
                answer.say(
                        "window.firings",
                        firings.size(),
                        Phrases.list(firings, firing -> phrases.time(firing.clock())));
            }
            tellRows(last.step(), false);
            if (window.clearedStep() <= step && window.clearedStep() != window.endedStep()) {
                answer.say(
                        "window.cleared",
                        phrases.clockOf(window.clearedStep()),
                        phrases.advance(node, window.clearedStep()));
            } else if (window.clearedStep() > step) {
                Misses.rulesOf(node)
                        .ifPresent(rules -> answer.say(
                                "row.stillKept",
                                Durations.format(rules.latenessMillis()),
                                phrases.time(window.span().lastMillisecond() + rules.latenessMillis())));
            }
            tellMissed();
            return answer.titled("window.title.fired", phrases.window(window));
        }
        tellWaiting(step);
        tellRows(step, false);
        return answer.titled("window.title.waiting", phrases.window(window));
    }

    Explanation of(RecordedFiring firing) {
        tellCause(firing);
        tellRows(firing.step(), true);
        tellMissed();
        return !firing.isUnchanged()
                ? answer.titled("firing.title", phrases.window(window), phrases.result(firing))
                : answer.titled("firing.title.unchanged", phrases.window(window));
    }

    private void tellCause(RecordedFiring firing) {
        String clock = phrases.time(firing.clock());
        if (firing.kind() == Firing.EARLY) {
            answer.say("firing.early", clock);
        } else if (firing.kind() == Firing.LATE) {
            answer.say("firing.late", clock, Phrases.list(node.rows().during(firing.step()), phrases::row));
        } else if (window.span().equals(Window.GLOBAL)) {
            answer.say("firing.full", clock);
        } else if (node.isInProcessingTime()) {
            answer.say("firing.clock", clock);
        } else {
            answer.say(
                    "firing.watermark",
                    clock,
                    phrases.advance(node, firing.step()),
                    phrases.time(window.span().lastMillisecond()));
        }
    }

    private void tellWaiting(int step) {
        long needed = window.span().lastMillisecond();
        if (window.span().equals(Window.GLOBAL)) {
            answer.say("waiting.rows");
        } else if (node.isInProcessingTime()) {
            answer.say("waiting.clock", phrases.time(needed));
        } else {
            long watermark = node.watermark().at(step);
            answer.say(
                    watermark == Times.NO_WATERMARK ? "waiting.first" : "waiting",
                    phrases.time(needed),
                    phrases.time(watermark));
            HoldUp.of(phrases.recording(), node, step).tell(phrases, needed, answer);
        }
        if (window.asOf(Steps.NEVER - 1).endedStep() == Steps.NEVER
                && phrases.recording().isComplete()) {
            answer.say("waiting.forever");
        }
    }

    private void tellRows(int step, boolean withLater) {
        Map<Boolean, List<RecordedRow>> byThen = window.placements().stream()
                .map(Placement::row)
                .collect(Collectors.partitioningBy(row -> row.step() <= step));
        List<RecordedRow> held = requireNonNull(byThen.get(true));
        List<RecordedRow> later = requireNonNull(byThen.get(false));
        boolean counting = window.span().equals(Window.GLOBAL);
        answer.say(counting ? "window.newRows" : "window.rows", held.size(), Phrases.list(held, phrases::brief))
                .about(held);
        if (withLater && !later.isEmpty()) {
            answer.say("window.laterRows", later.size(), Phrases.list(later, phrases::brief));
        }
    }

    private void tellMissed() {
        List<RecordedRow> missed = Misses.of(window);
        if (!missed.isEmpty()) {
            answer.say("window.missedRows", missed.size(), Phrases.list(missed, phrases::brief))
                    .about(missed);
        }
    }
}
