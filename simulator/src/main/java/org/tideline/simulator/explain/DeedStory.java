package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Change;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Recording;

/** Why a timer has or has not fired, what became of a partial match, and where a result or a value came from. */
final class DeedStory {
    private final Phrases phrases;
    private final DeedWords words;
    private final int step;
    private final Explanation.Builder answer = new Explanation.Builder();
    private final Chronicle chronicle;

    /** Things are told as they stand when this step is over. */
    DeedStory(Recording recording, int step) {
        this.step = step;
        phrases = new Phrases(recording);
        words = new DeedWords(phrases);
        chronicle = new Chronicle(phrases, answer);
    }

    Explanation of(Deed deed) {
        if (deed.act().isOfTimer()) {
            return ofTimer(deed.asOf(step));
        }
        if (deed.act().isOfMatch()) {
            return ofMatch(deed.asOf(step));
        }
        // A row that is turned away leaves right after it has been dropped.
        Deed about = deed.act() == Act.EMITTED
                        && deed.node().deeds().get(deed.index() - 1).act() == Act.DROPPED
                ? deed.node().deeds().get(deed.index() - 1)
                : deed;
        if (about.row().isPresent()) {
            return RowStory.of(phrases.recording(), about.row().orElseThrow());
        }
        return deed.match().map(this::ofMatch).orElseGet(() -> ofOutcome(deed));
    }

    private Explanation ofTimer(Deed latest) {
        List<Deed> told = new ArrayList<>(settingsOf(latest));
        told.addAll(latest.effects());
        chronicle.tell(told);
        if (latest.act().setsTimer()) {
            chronicle.tellPending(latest, step);
        }
        String title = latest.detail() == TimerKind.TIME_TO_LIVE ? "expiry.title." : "timer.title.";
        return answer.titled(
                title + (latest.act() == Act.TIMER_FIRED ? "fired" : "waiting"),
                words.owner(latest),
                phrases.time(latest.time()));
    }

    private Explanation ofMatch(Deed latest) {
        chronicle.tell(latest.lineage().toList());
        answer.about(latest.takings().stream()
                .flatMap(taking -> taking.row().stream())
                .toList());
        if (latest.act() == Act.MATCH_ENDED) {
            return answer.titled("match.title." + latest.detail(), words.owner(latest));
        }
        answer.say("match.waits", words.takings(latest));
        latest.deadline().ifPresent(timer -> answer.say("match.deadline", phrases.time(timer.time())));
        return answer.titled("match.title.waiting", words.owner(latest));
    }

    private Explanation ofOutcome(Deed deed) {
        List<Deed> told = new ArrayList<>(List.of(deed));
        deed.cause().ifPresent(cause -> {
            told.addAll(cause.act() == Act.TIMER_FIRED ? settingsOf(cause) : List.of(cause));
            cause.effects().stream()
                    .filter(effect -> effect.index() < deed.index() && effect.act() != Act.EMITTED)
                    .forEach(told::add);
        });
        deed.used().forEach(row -> deed.node().deeds().holdOf(row).ifPresent(told::add));
        deed.origin().ifPresent(told::add);
        chronicle.tell(told);
        answer.about(deed.used());
        if (deed.act() == Act.VALUE_CHANGED) {
            return answer.titled(
                    "value.title",
                    words.owner(deed),
                    Hints.excerpt(deed.detail().toString()));
        }
        boolean withdrawn = deed.output().change().isRetraction();
        if (deed.output().change() == Change.UPDATE_BEFORE) {
            answer.say("result.replaced");
        } else if (deed.output().change() == Change.UPDATE_AFTER && deed.place() > 0) {
            deed.node()
                    .deeds()
                    .emissionOf(Port.MAIN, deed.place() - 1)
                    .ifPresent(before -> answer.say("result.replaces", words.fields(before)));
        }
        return answer.titled(
                withdrawn ? "result.title.withdrawn" : "result.title", words.owner(deed), words.fields(deed));
    }

    /** A timer may have been moved by each of a million rows; the last few say enough. */
    private static List<Deed> settingsOf(Deed timer) {
        return timer.lineage().limit(3).toList();
    }
}
