package org.tideline.simulator.explain;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.Change;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Steps;

/** One sentence for each deed that is worth one. */
record DeedWords(Phrases phrases) {
    Optional<Message> of(Deed deed) {
        String key = "deed." + deed.act() + "." + deed.detail();
        return switch (deed.act()) {
            case RECEIVED, USED -> Optional.empty();
            // A pattern's timers only serve its matches, which speak for themselves.
            case TIMER_SET, TIMER_MOVED, TIMER_DELETED, TIMER_FIRED ->
                deed.node().deeds().hasMatches()
                        ? Optional.empty()
                        : say(
                                key,
                                owner(deed),
                                phrases.time(deed.time()),
                                phrases.time(deed.origin().orElse(deed).time()));
            case VALUE_CHANGED ->
                say(
                        deed.value() == null ? "deed.cleared" : "deed.value",
                        owner(deed),
                        Hints.excerpt(deed.detail().toString()),
                        Hints.excerpt(phrases.recording().wording().value(deed.value())));
            case HELD -> held(deed, key);
            case RELEASED, DROPPED -> isFormality(deed) ? Optional.empty() : say(key, row(deed));
            case MATCH_GREW ->
                deed.detail().equals("")
                        ? Optional.empty()
                        : say(
                                growth(deed),
                                row(deed),
                                Hints.excerpt(deed.detail().toString()));
            case MATCH_ENDED ->
                say(key, owner(deed), takings(deed), deed.row().isPresent() ? row(deed) : deadline(deed));
            case EMITTED -> emitted(deed);
        };
    }

    Object owner(Deed deed) {
        String key = phrases.key(deed.key());
        return key.isEmpty() ? Phrases.TEXTS.message("deed.unkeyed") : key;
    }

    /** Each row of a match with the step that took it. */
    Object takings(Deed match) {
        return Phrases.list(
                match.takings(),
                taking -> Phrases.TEXTS.message(
                        "deed.taking",
                        Hints.excerpt(taking.detail().toString()),
                        phrases.time(taking.row().orElseThrow().time())));
    }

    String fields(Deed emitted) {
        return phrases.recording().wording().gist(emitted.output(), emitted.key(), true);
    }

    private Optional<Message> held(Deed deed, String key) {
        Window interval = deed.interval().orElse(null);
        if (interval == null) {
            return deed.detail() == Holding.AS_CURRENT && deed.node().retracts()
                    ? Optional.empty()
                    : say(
                            key,
                            owner(deed),
                            phrases.time(deed.row().orElseThrow().time()));
        }
        return deed.detail() == Holding.FOR_MATCHES
                ? say(key, phrases.time(interval.start()), phrases.time(interval.lastMillisecond()))
                : say("deed.ranked", phrases.span(interval));
    }

    private Optional<Message> emitted(Deed deed) {
        Change change = deed.output().change();
        List<RecordedRow> used = deed.used();
        if (deed.detail().equals(Port.LATE) || deed.match().isPresent() || change == Change.UPDATE_BEFORE) {
            return Optional.empty();
        }
        if (!deed.detail().equals(Port.MAIN)) {
            return say("deed.side", deed.detail());
        }
        if (used.size() == 2) {
            return deed.node().deeds().areInEventTime()
                    ? say("deed.paired", phrases.row(used.get(0)), phrases.brief(used.get(1)))
                    : say(
                            "deed.controlled",
                            phrases.row(used.get(0)),
                            phrases.brief(used.get(1)),
                            phrases.gist(used.get(1)));
        }
        return say("deed.emitted." + change, owner(deed), fields(deed));
    }

    /** The end of a wait that never was, and the letting go of a row that the next sentence drops. */
    private static boolean isFormality(Deed deed) {
        return deed.is(Act.RELEASED, Release.DUE)
                ? deed.origin()
                        .filter(hold -> hold.detail() != Holding.AS_CURRENT)
                        .isEmpty()
                : deed.is(Act.RELEASED, Release.REPLACED)
                        && deed.row().flatMap(deed.node().deeds()::dropOf).isPresent();
    }

    private static String growth(Deed deed) {
        return deed.origin()
                .map(parent -> parent.ending(Steps.NEVER).equals(Optional.of(deed)) ? "deed.grows" : "deed.branches")
                .orElse("deed.starts");
    }

    private String deadline(Deed ended) {
        return ended.emission()
                .map(emitted -> phrases.time(emitted.output().time()))
                .orElse("");
    }

    private Message row(Deed deed) {
        return phrases.row(deed.row().orElseThrow());
    }

    private static Optional<Message> say(String key, Object... arguments) {
        return Optional.of(Phrases.TEXTS.message(key, arguments));
    }
}
