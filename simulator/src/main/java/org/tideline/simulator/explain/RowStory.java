package org.tideline.simulator.explain;

import java.util.List;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Placement;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;

/** What became of one row at one node, and why. */
final class RowStory {
    private final Phrases phrases;
    private final RecordedRow row;
    private final NodeLog node;
    private final Explanation.Builder answer = new Explanation.Builder();

    private RowStory(Recording recording, RecordedRow row) {
        this.phrases = new Phrases(recording);
        this.row = row;
        this.node = row.node();
    }

    static Explanation of(Recording recording, RecordedRow row) {
        boolean byDeeds = row.node().hasDeeds()
                && (!row.node().hasWindows() || row.node().deeds().dropOf(row).isPresent());
        return byDeeds ? new KeptRowStory(new Phrases(recording), row).tell() : new RowStory(recording, row).tell();
    }

    static void tellLateExit(Phrases phrases, NodeLog node, Explanation.Builder answer) {
        List<NodeLog> readers = new Graph(phrases.recording()).readersOf(node, Port.LATE);
        answer.say(readers.isEmpty() ? "row.dropped" : "row.diverted", Phrases.list(readers, phrases::node));
    }

    private Explanation tell() {
        if (!node.hasWindows()) {
            tellArrival();
            tellExits();
            return answer.titled("row.title.passing", phrases.row(row), phrases.node(node));
        }
        List<Window> missed = Misses.by(row);
        List<Placement> placements = row.placements();
        tellArrival();
        if (!missed.isEmpty()) {
            tellMissed(missed);
        }
        tellEntered(placements);
        if (row.fate() == Fate.TOO_LATE) {
            tellLateExit(phrases, node, answer);
            return answer.titled("row.title.tooLate", phrases.row(row));
        }
        if (placements.isEmpty() && missed.isEmpty()) {
            answer.say("row.betweenWindows");
        } else if (node.hasDeeds()) {
            Partners.tell(phrases, row, answer);
        }
        if (!missed.isEmpty()) {
            return answer.titled("row.title.partly", phrases.row(row));
        }
        return answer.titled(
                row.fate() == Fate.LATE_UPDATE ? "row.title.update" : "row.title.inTime", phrases.row(row));
    }

    private void tellArrival() {
        if (node.isInProcessingTime()) {
            answer.say("row.arrived.processing", phrases.time(row.arrival()));
        } else if (row.watermark() == Times.NO_WATERMARK) {
            answer.say("row.arrived.first", phrases.time(row.arrival()));
        } else {
            answer.say("row.arrived", phrases.time(row.arrival()), phrases.time(row.watermark()));
        }
    }

    private void tellExits() {
        for (String port : node.planned().description().ports()) {
            if (!node.isSource() && node.port(port).steps().holds(row.step())) {
                answer.say(port.equals(Port.MAIN) ? "row.passed" : "row.leftBy", port);
            }
        }
        if (node.watermark().steps().holds(row.step()) && row.origin().isPresent()) {
            long raised = node.watermark().at(row.step());
            answer.say(raised == Times.FINAL_WATERMARK ? "row.last" : "row.raised", phrases.time(raised));
        }
    }

    /** The last one was cleared last, so it is the one that was missed most narrowly. */
    private void tellMissed(List<Window> missed) {
        WindowRules rules = Misses.rulesOf(node).orElseThrow();
        Window window = missed.get(missed.size() - 1);
        int ended = node.watermark().stepReaching(window.lastMillisecond()).orElseThrow();
        int cleared = node.watermark()
                .stepReaching(window.lastMillisecond() + rules.latenessMillis())
                .orElseThrow();
        if (missed.size() > 1) {
            answer.say("row.missedSeveral", missed.size(), Phrases.list(missed, phrases::span));
        }
        Message name = Phrases.TEXTS.message(rules.merges() ? "missed.session" : "missed.window", phrases.span(window));
        if (ended == cleared) {
            answer.say("row.missed", name, phrases.clockOf(cleared), phrases.advance(node, cleared));
        } else {
            answer.say(
                    "row.missed.kept",
                    name,
                    phrases.clockOf(cleared),
                    phrases.advance(node, cleared),
                    phrases.clockOf(ended));
        }
        if (rules.merges()) {
            answer.say("row.touchesNoSession");
        }
        aboutEventOf(cleared);
    }

    private void tellEntered(List<Placement> placements) {
        List<RecordedWindow> open = windowsOf(placements, false);
        List<RecordedWindow> ended = windowsOf(placements, true);
        if (!ended.isEmpty()) {
            tellUpdate(ended);
        }
        if (!open.isEmpty()) {
            answer.say("row.entered", Phrases.list(open, window -> phrases.span(window.span())));
            if (ended.isEmpty() && Misses.rulesOf(node).isPresent() && row.time() <= row.watermark()) {
                answer.say("row.behind", phrases.time(open.get(0).span().lastMillisecond()));
            }
        }
        placements.stream()
                .map(Placement::window)
                .filter(window -> window.step() == row.step() && window.parts().size() > 1)
                .forEach(window ->
                        answer.say("row.bridged", Phrases.list(window.parts(), part -> phrases.span(part.span()))));
        answer.about(open).about(ended);
    }

    private void tellUpdate(List<RecordedWindow> ended) {
        RecordedWindow window = ended.get(ended.size() - 1);
        long last = window.span().lastMillisecond();
        long lateness = Misses.rulesOf(node).orElseThrow().latenessMillis();
        int step = node.watermark().stepReaching(last).orElseThrow();
        answer.say("row.afterEnd", phrases.span(window.span()), phrases.clockOf(step), phrases.advance(node, step))
                .say("row.stillKept", Durations.format(lateness), phrases.time(last + lateness));
        List<RecordedFiring> firings = node.firings().during(row.step()).stream()
                .filter(firing -> firing.kind() == Firing.LATE && ended.contains(firing.window()))
                .toList();
        answer.say(
                "row.firedAgain",
                Phrases.list(
                        firings,
                        firing -> Phrases.TEXTS.message(
                                firing.isUnchanged() ? "firing.briefUnchanged" : "firing.brief",
                                phrases.span(firing.window().span()),
                                phrases.result(firing))));
        aboutEventOf(step);
    }

    private void aboutEventOf(int step) {
        answer.about(node.rows().during(step));
    }

    private static List<RecordedWindow> windowsOf(List<Placement> placements, boolean afterEnd) {
        return placements.stream()
                .filter(placement -> placement.afterEnd() == afterEnd)
                .map(Placement::window)
                .toList();
    }
}
