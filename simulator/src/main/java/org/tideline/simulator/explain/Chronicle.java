package org.tideline.simulator.explain;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;

/** Tells deeds in the order in which they were done, with what set them off. */
final class Chronicle {
    private static final int MOST_AT_FIRST = 6;
    private static final int MOST_AT_LAST = 4;

    private final Phrases phrases;
    private final DeedWords words;
    private final Explanation.Builder answer;
    private @Nullable Message occasion;

    Chronicle(Phrases phrases, Explanation.Builder answer) {
        this.phrases = phrases;
        this.answer = answer;
        words = new DeedWords(phrases);
    }

    /** Of many, it tells the first and the last. */
    void tell(Collection<Deed> deeds) {
        List<Deed> told = deeds.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Deed::index))
                .filter(deed -> deed.act() == Act.RECEIVED || words.of(deed).isPresent())
                .toList();
        int left = told.size() - MOST_AT_FIRST - MOST_AT_LAST;
        if (left > 1) {
            told.subList(0, MOST_AT_FIRST).forEach(this::tell);
            answer.say("deed.more", left);
            told.subList(MOST_AT_FIRST + left, told.size()).forEach(this::tell);
        } else {
            told.forEach(this::tell);
        }
    }

    /** Says what a timer that has not fired by this step waits for. */
    void tellPending(Deed timer, int step) {
        if (timer.detail() == TimerKind.EVENT_TIME) {
            long watermark = timer.node().watermark().at(step);
            answer.say(
                    watermark == Times.NO_WATERMARK ? "timer.waits.first" : "timer.waits",
                    phrases.time(timer.time()),
                    phrases.time(watermark));
            HoldUp.of(phrases.recording(), timer.node(), step).tell(phrases, timer.time(), answer);
        } else {
            answer.say("timer.waits.clock", phrases.time(timer.time()));
        }
    }

    private void tell(Deed deed) {
        Message now = occasionOf(deed);
        if (!now.equals(occasion)) {
            occasion = now;
            answer.say(now);
        }
        words.of(deed).ifPresent(answer::say);
    }

    private Message occasionOf(Deed deed) {
        Deed root = deed;
        while (root.cause().isPresent()) {
            root = root.cause().orElseThrow();
        }
        NodeLog node = deed.node();
        String clock = phrases.time(deed.clock());
        if (root.act() == Act.RECEIVED) {
            RecordedRow row = root.row().orElseThrow();
            boolean watched = node.deeds().areInEventTime() && row.watermark() != Times.NO_WATERMARK;
            return Phrases.TEXTS.message(
                    watched ? "occasion.row.watermark" : "occasion.row",
                    clock,
                    phrases.row(row),
                    phrases.time(row.watermark()));
        }
        boolean byClock = root.detail() instanceof TimerKind kind && kind != TimerKind.EVENT_TIME;
        return !byClock
                        && node.deeds().areInEventTime()
                        && node.watermark().steps().holds(deed.step())
                ? Phrases.TEXTS.message("occasion.watermark", clock, phrases.advance(node, deed.step()))
                : Phrases.TEXTS.message("occasion.clock", clock);
    }
}
