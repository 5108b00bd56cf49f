package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Steps;

/** What became of one row at a node that has timers, held rows or values in place of windows. */
final class KeptRowStory {
    private final Phrases phrases;
    private final DeedWords words;
    private final RecordedRow row;
    private final NodeLog node;
    private final List<Deed> deeds;
    private final Explanation.Builder answer = new Explanation.Builder();
    private final Chronicle chronicle;

    KeptRowStory(Phrases phrases, RecordedRow row) {
        this.phrases = phrases;
        this.row = row;
        words = new DeedWords(phrases);
        node = row.node();
        deeds = node.deeds().about(row);
        chronicle = new Chronicle(phrases, answer);
    }

    Explanation tell() {
        List<Deed> course = course();
        chronicle.tell(course);
        if (row.fate() == Fate.TOO_LATE) {
            node.watermark()
                    .stepReaching(row.time())
                    .ifPresent(step -> answer.say("kept.late", phrases.clockOf(step), phrases.advance(node, step)));
            RowStory.tellLateExit(phrases, node, answer);
            return answer.titled("row.title.tooLate", phrases.row(row));
        }
        Deed drop = node.deeds().dropOf(row).orElse(null);
        if (drop != null) {
            tellRivals(drop);
            return answer.titled("kept.title." + drop.detail(), phrases.row(row));
        }
        if (node.rows().ports().size() > 1) {
            Partners.tell(phrases, row, answer);
        } else {
            tellSequel(course);
        }
        return answer.titled("row.title.passing", phrases.row(row), phrases.node(node));
    }

    /** The deeds that name the row, what they set off, and how that ended. Pairs are summed up elsewhere. */
    private List<Deed> course() {
        List<Deed> course = new ArrayList<>();
        for (Deed deed : deeds) {
            course.add(deed);
            course.addAll(deed.effects().stream()
                    .filter(effect -> effect.row().or(() -> Optional.of(row)).equals(Optional.of(row))
                            ? !effect.act().isOfMatch()
                            : effect.act() == Act.DROPPED)
                    .toList());
            if (deed.act() == Act.USED) {
                deed.emission().ifPresent(course::add);
            }
        }
        course.removeIf(deed -> deed.act() == Act.EMITTED && deed.used().size() > 1);
        for (Deed deed : List.copyOf(course)) {
            if (deed.act() == Act.MATCH_GREW) {
                course.add(deed.asOf(Steps.NEVER));
            } else if (deed.act().setsTimer()) {
                deed.ending(Steps.NEVER).ifPresent(ending -> {
                    course.add(ending);
                    ending.effects().stream()
                            .filter(effect -> effect.keyId() == deed.keyId())
                            .forEach(course::add);
                });
            }
        }
        return course;
    }

    private void tellSequel(List<Deed> course) {
        Optional<Deed> hold = node.deeds().holdOf(row);
        int last = node.steps().last();
        if (hold.filter(held -> held.detail() == Holding.FOR_WATERMARK).isPresent()) {
            if (hold.orElseThrow().ending(last).isEmpty()) {
                answer.say("kept.stillWaits");
                HoldUp.of(phrases.recording(), node, last).tell(phrases, row.time(), answer);
            } else if (deeds.stream()
                    .noneMatch(deed ->
                            deed.act() == Act.MATCH_GREW && !deed.detail().equals(""))) {
                answer.say("kept.noStep");
            }
        } else if (course.stream().allMatch(deed -> words.of(deed).isEmpty())) {
            answer.say("kept.nothing");
            tellStandingTimer(deeds.get(0));
        } else {
            course.stream()
                    .filter(deed -> deed.act().setsTimer() && deed.ending(last).isEmpty())
                    .findFirst()
                    .ifPresent(timer -> {
                        answer.say("kept.timerStillWaits");
                        chronicle.tellPending(timer, last);
                    });
        }
    }

    private void tellRivals(Deed drop) {
        Optional<Window> window = node.deeds().holdOf(row).flatMap(Deed::interval);
        List<RecordedRow> rivals = standing(
                        drop, deed -> deed.act() == Act.HELD && deed.interval().equals(window))
                .flatMap(hold -> hold.row().stream())
                .toList();
        if (drop.detail() == Drop.OUTRANKED) {
            answer.say("kept.outranked", rivals.size(), Phrases.list(rivals, phrases::gist))
                    .say("kept.own", phrases.gist(row));
        } else if (drop.detail() == Drop.DUPLICATE) {
            answer.say("kept.original", words.owner(drop), Phrases.list(rivals, phrases::brief));
            standing(drop, deed -> deed.act().setsTimer() && deed.detail() == TimerKind.TIME_TO_LIVE)
                    .findFirst()
                    .ifPresent(timer -> answer.say("kept.expires", phrases.time(timer.time())));
            if (node.planned().node().properties().get(ExpiringTable.TTL.path()) == null) {
                answer.say("kept.forEver");
            }
        } else if (drop.detail() == Drop.BY_RULE) {
            tellStandingTimer(drop);
        }
        answer.about(rivals);
    }

    private void tellStandingTimer(Deed then) {
        standing(then, deed -> deed.act().setsTimer())
                .findFirst()
                .ifPresent(timer -> answer.say("kept.timerStays", phrases.time(timer.time())));
    }

    private static Stream<Deed> standing(Deed then, Predicate<Deed> kind) {
        return then.earlierOfKey().filter(deed -> kind.test(deed) && deed.standsAt(then));
    }
}
