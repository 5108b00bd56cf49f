package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.Release;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.NodeStep;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.recording.columns.Column;

/** The sentences for one step. */
final class Narration {
    private static final int MOST_DEEDS = 4;

    private final Moment moment;
    private final Phrases phrases;
    private final NodeLog node;
    private final NodeStep here;
    private final List<Message> sentences = new ArrayList<>();

    Narration(Moment moment, NodeLog node) {
        this.moment = moment;
        this.node = node;
        phrases = new Phrases(moment.recording());
        here = new NodeStep(node, moment.step());
    }

    List<Message> sentences() {
        if (moment.step() == 0) {
            say("step.start");
            return sentences;
        }
        moment.recording().steps().event(moment.step()).ifPresentOrElse(this::tellEvent, this::tellClock);
        List<Deed> deeds = node.hasWindows() ? List.of() : node.deeds().during(moment.step());
        int ofRows = (int) deeds.stream()
                .takeWhile(deed -> deed.act() == Act.RECEIVED || deed.cause().isPresent())
                .count();
        tellDeeds(deeds.subList(0, ofRows));
        // Where nothing waits for it, the watermark would only be in the way.
        if (!node.hasDeeds() || node.waitsForWatermark() || deeds.isEmpty()) {
            tellWatermark();
        }
        tellDeeds(deeds.subList(ofRows, deeds.size()));
        tellFirings();
        if (sentences.isEmpty()) {
            say("step.elsewhere");
        }
        return sentences;
    }

    private void tellEvent(SourceEvent event) {
        RecordedRow row = event.row().at(node).orElse(event.row());
        say("step.arrives", phrases.row(row));
        if (row.node().equals(node)
                && node.hasWindows()
                && node.deeds().dropOf(row).isEmpty()) {
            tellFate(row);
        } else if (row.fate() == Fate.TOO_LATE) {
            say(isLateWired() ? "step.late.diverted" : "step.late.dropped");
        }
    }

    private void tellDeeds(List<Deed> deeds) {
        DeedWords words = new DeedWords(phrases);
        // That a wait is over goes without saying, next to what comes of it.
        List<Message> told = deeds.stream()
                .filter(deed -> !deed.is(Act.RELEASED, Release.DUE))
                .flatMap(deed -> words.of(deed).stream())
                .limit(MOST_DEEDS + 1L)
                .toList();
        sentences.addAll(told.subList(0, Math.min(MOST_DEEDS, told.size())));
        if (told.size() > MOST_DEEDS) {
            say("step.more");
        }
    }

    private boolean isLateWired() {
        return !new Graph(moment.recording()).readersOf(node, Port.LATE).isEmpty();
    }

    private void tellFate(RecordedRow row) {
        List<Placement> placements = row.placements();
        if (row.fate() == Fate.TOO_LATE) {
            say(isLateWired() ? "step.diverted" : "step.dropped");
        } else if (placements.isEmpty()) {
            say("row.betweenWindows");
        } else if (placements.size() > 1) {
            say("step.entersSeveral", placements.size(), Misses.by(row).size());
        } else {
            RecordedWindow window = placements.get(0).window();
            String span = phrases.span(window.span());
            if (window.step() == row.step() && !window.parts().isEmpty()) {
                say("step.merges", window.parts().size(), span);
            } else if (window.span().equals(Window.GLOBAL)) {
                say("step.counts");
            } else if (row.fate() == Fate.LATE_UPDATE) {
                say("step.updates", span);
            } else {
                say(window.step() == row.step() ? "step.opens" : "step.enters", span);
            }
        }
    }

    private void tellClock() {
        Column barriers = moment.recording().steps().barriers();
        if (barriers.holds(moment.step())) {
            say("step.barrier", barriers.countUpTo(moment.step()));
        }
        phrases.wentIdle(moment.step()).ifPresent(name -> say("step.idle", name));
        if (sentences.isEmpty()
                && here.watermark().isPresent()
                && (!node.hasDeeds() || node.deeds().areInEventTime())) {
            say("step.periodic");
        }
    }

    private void tellWatermark() {
        here.watermark()
                .ifPresent(watermark -> say(
                        watermark == Times.FINAL_WATERMARK ? "step.final" : "step.watermark", phrases.time(watermark)));
    }

    private void tellFirings() {
        Map<Firing, List<RecordedFiring>> byKind = here.firings().stream()
                .collect(Collectors.groupingBy(RecordedFiring::kind, LinkedHashMap::new, Collectors.toList()));
        byKind.forEach((kind, firings) -> {
            Window first = firings.get(0).window().span();
            boolean oneSpan =
                    first.equals(firings.get(firings.size() - 1).window().span());
            Object what = oneSpan ? phrases.span(first) : Phrases.TEXTS.message("step.windows", firings.size());
            say("step.fires." + kind.name(), what, Phrases.list(firings, this::resultOf));
        });
        List<RecordedWindow> cleared = here.cleared().stream()
                .filter(window -> window.endedStep() < moment.step())
                .toList();
        if (!cleared.isEmpty()) {
            say(
                    "step.clears",
                    Phrases.list(
                            cleared.stream()
                                    .map(RecordedWindow::span)
                                    .distinct()
                                    .toList(),
                            phrases::span));
        }
    }

    private Object resultOf(RecordedFiring firing) {
        String result = firing.isUnchanged() ? Phrases.TEXTS.text("step.unchanged") : phrases.result(firing);
        return (phrases.key(firing.key()) + " " + result).strip();
    }

    private void say(String key, Object... arguments) {
        sentences.add(Phrases.TEXTS.message(key, arguments));
    }
}
