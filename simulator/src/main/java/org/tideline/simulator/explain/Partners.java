package org.tideline.simulator.explain;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.DeedLog;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.columns.Range;

/** Which rows of the other input a row met at a node with two, and which it missed. */
final class Partners {
    private Partners() {}

    static void tell(Phrases phrases, RecordedRow row, Explanation.Builder answer) {
        DeedLog deeds = row.node().deeds();
        List<RecordedRow> partners = deeds.partnersOf(row);
        Optional<Deed> hold = deeds.holdOf(row);
        Object names = Phrases.list(partners, phrases::brief);
        answer.about(partners);
        if (deeds.areInEventTime()) {
            answer.say(partners.isEmpty() ? "partners.none" : "partners", partners.size(), names);
            hold.flatMap(Deed::interval).ifPresent(interval -> tellMissed(phrases, row, interval, partners, answer));
        } else if (hold.isPresent()) {
            answer.say(partners.isEmpty() ? "partners.unused" : "partners.served", partners.size(), names);
        } else if (partners.isEmpty()) {
            answer.say("partners.noControl");
        } else {
            RecordedRow control = partners.get(0);
            answer.say("partners.control", names, phrases.time(control.arrival()), phrases.gist(control));
        }
    }

    private static void tellMissed(
            Phrases phrases, RecordedRow row, Window interval, List<RecordedRow> partners, Explanation.Builder answer) {
        RowLog rows = row.node().rows();
        Set<RecordedRow> met = new HashSet<>(partners);
        List<RecordedRow> missed = new ArrayList<>();
        rows.times()
                .visitBetween(
                        interval.start(),
                        interval.lastMillisecond(),
                        Range.upTo(rows.size()),
                        Integer.MAX_VALUE,
                        index -> {
                            RecordedRow other = rows.get(index);
                            if (other.input() != row.input() && other.key().equals(row.key()) && !met.contains(other)) {
                                missed.add(other);
                            }
                        });
        Map<Boolean, List<RecordedRow>> byLateness =
                missed.stream().collect(Collectors.groupingBy(other -> other.fate() == Fate.TOO_LATE));
        byLateness.forEach((late, others) -> answer.say(
                late ? "partners.late" : "partners.apart", others.size(), Phrases.list(others, phrases::brief)));
        if (missed.isEmpty() && partners.isEmpty()) {
            answer.say("partners.empty");
        }
        answer.about(missed);
    }
}
