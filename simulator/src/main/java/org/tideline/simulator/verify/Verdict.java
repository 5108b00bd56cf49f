package org.tideline.simulator.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.flink.Caveat;

/**
 * What comparing one sink showed.
 *
 * @param details the first rows that differ, and why anything was not compared
 */
public record Verdict(String sink, Outcome outcome, Message summary, List<Message> details) {
    private static final Texts TEXTS = Texts.of(Verdict.class);

    /** From the best to the worst. */
    public enum Outcome {
        AGREES,
        NOT_COMPARED,
        DIFFERS
    }

    static Verdict of(String sink, SinkLog tideline, SinkLog flink, List<Caveat> caveats, TimeDisplay times) {
        List<Message> obstacles = reasons(caveats, Caveat.Reach.ALL);
        if (!obstacles.isEmpty()) {
            return new Verdict(sink, Outcome.NOT_COMPARED, TEXTS.message("sink.notCompared"), obstacles);
        }
        List<Message> looseSteps = reasons(caveats, Caveat.Reach.STEPS);
        Depth depth = !looseSteps.isEmpty() ? Depth.TABLE : flink.isOnReplayClock() ? Depth.MOMENTS : Depth.CHANGES;
        Surplus surplus = new Surplus(tideline, flink, depth);
        if (surplus.isEmpty()) {
            String key = "sink.agrees." + depth.name().toLowerCase(Locale.ROOT);
            return new Verdict(sink, Outcome.AGREES, TEXTS.message(key, surplus.rows()), looseSteps);
        }
        List<Message> first = new ArrayList<>();
        surplus.ofTideline().stream()
                .limit(1)
                .forEach(line -> first.add(TEXTS.message("first.tideline", line.describe(depth, times))));
        surplus.ofFlink().stream()
                .limit(1)
                .forEach(line -> first.add(TEXTS.message("first.flink", line.describe(depth, times))));
        first.addAll(reasons(caveats, Caveat.Reach.RARE_ROWS));
        return new Verdict(
                sink,
                Outcome.DIFFERS,
                TEXTS.message(
                        "sink.differs",
                        surplus.ofTideline().size(),
                        surplus.ofFlink().size()),
                first);
    }

    private static List<Message> reasons(List<Caveat> caveats, Caveat.Reach reach) {
        return caveats.stream()
                .filter(caveat -> caveat.reach() == reach)
                .map(caveat -> TEXTS.message("line.plain", caveat.reason()))
                .toList();
    }
}
