package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.Times;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.NodeStep;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.SourceEvent;

/** The parts of sentences that name the things of one recording. */
record Phrases(Recording recording) {
    static final Texts TEXTS = Texts.of(Phrases.class);
    private static final int MOST_LISTED = 5;

    static String paragraph(List<Message> sentences) {
        return sentences.stream()
                .reduce((before, next) -> TEXTS.message("join.sentences", before, next))
                .map(Message::text)
                .orElse("");
    }

    /** The first few, and how many more there are. */
    static <T> Object list(List<T> all, Function<T, Object> name) {
        Object shown = all.stream()
                .limit(MOST_LISTED)
                .map(name)
                .reduce((before, next) -> TEXTS.message("join.list", before, next))
                .orElse("");
        return all.size() > MOST_LISTED ? TEXTS.message("join.more", shown, all.size() - MOST_LISTED) : shown;
    }

    String time(long time) {
        TimeDisplay times = recording.wording().times();
        boolean onFirstDay = Times.isInRange(time)
                && times.date(time).equals(times.date(recording.steps().clock(0)));
        boolean withinOneDay = times.date(recording.steps().clock(0))
                .equals(times.date(recording.end().clock()));
        return onFirstDay && withinOneDay ? times.brief(time) : times.full(time);
    }

    String clockOf(int step) {
        return time(recording.steps().clock(step));
    }

    String node(NodeLog node) {
        return Hints.excerpt(recording.title(node));
    }

    String span(Window window) {
        return recording.wording().window(window);
    }

    String key(Object key) {
        return Hints.excerpt(recording.wording().key(key));
    }

    Message window(RecordedWindow window) {
        String key = key(window.key());
        int counting = window.span().equals(Window.GLOBAL) ? 1 : 0;
        return key.isEmpty()
                ? TEXTS.message("window.unkeyed", counting, span(window.span()))
                : TEXTS.message("window.keyed", counting, span(window.span()), key);
    }

    /** Such as “bob’s event from 5.5 s”. */
    Message row(RecordedRow row) {
        Message kind = TEXTS.message(row.origin().isPresent() ? "row.event" : "row.other");
        Message timed = row.time() == Row.NO_TIME ? kind : TEXTS.message("row.timed", kind, time(row.time()));
        String key = row.node().isSource() ? "" : key(row.key());
        return key.isEmpty() ? TEXTS.message("row.unkeyed", timed) : TEXTS.message("row.keyed", timed, key);
    }

    /** A row among others of its key: its time, with its line. */
    Object brief(RecordedRow row) {
        String time = time(row.time() == Row.NO_TIME ? row.arrival() : row.time());
        return row.origin().<Object>map(event -> withLine(time, event)).orElse(time);
    }

    /** A row by its fields. */
    Message gist(RecordedRow row) {
        return TEXTS.message("row.gist", recording.wording().gist(row.values(), row.key(), true));
    }

    /** What moved this node's watermark in this step, as a clause. */
    Message advance(NodeLog node, int step) {
        long watermark = node.watermark().at(step);
        if (watermark == Times.FINAL_WATERMARK) {
            return TEXTS.message("advance.final");
        }
        Optional<SourceEvent> event = recording.steps().event(step);
        if (event.isPresent()) {
            RecordedRow row = event.get().row();
            return TEXTS.message(
                    "advance.event", withLine(row(row.at(node).orElse(row)), event.get()), time(watermark));
        }
        return wentIdle(step)
                .map(name -> TEXTS.message("advance.idle", name, time(watermark)))
                .orElseGet(() -> TEXTS.message("advance.periodic", time(watermark)));
    }

    /** The partition, or else the node, that went idle in this step. */
    Optional<String> wentIdle(int step) {
        for (NodeStep happening : recording.after(step).happenings()) {
            for (InputLog input : happening.inputsChangingIdleness()) {
                if (input.isIdle(step)) {
                    return Optional.of(Hints.excerpt(input.name()));
                }
            }
            if (happening.changedIdleness() && happening.node().isIdle(step)) {
                return Optional.of(node(happening.node()));
            }
        }
        return Optional.empty();
    }

    String result(RecordedFiring firing) {
        return Hints.excerpt(recording.wording().result(firing));
    }

    private static Message withLine(Object name, SourceEvent event) {
        return TEXTS.message("row.line", name, Long.toString(event.line()));
    }
}
