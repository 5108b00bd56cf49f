package org.tideline.codegen.graph;

import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Names what rests on Tideline's replay clock, which Flink does not have. */
public final class Clocks {
    private static final Texts TEXTS = Texts.of(Clocks.class);
    private static final long SHORTEST_CHECKPOINT_PERIOD = 10;
    private static final long USUAL_CHECKPOINT_PERIOD = 60_000;

    private Clocks() {}

    public static void remark(Stage stage, Translation translation) {
        Options options = stage.options();
        if (readsTheClock(stage)
                || options.has("emitEvery")
                || options.has("ttl")
                || options.has("watermark.idleAfter")
                || options.number("watermark.every") > 0) {
            translation.remark(stage, Remark.Kind.NOTE, TEXTS.message("wallClock"));
        }
        if (stage.upstream().size() > 1
                && (stage.type().equals("connect") || stage.readsTime() || stage.needsTime(Port.MAIN))) {
            translation.remark(stage, Remark.Kind.NOTE, TEXTS.message("race"));
        }
    }

    /** Whether the processing time shows in its results. */
    public static boolean readsTheClock(Stage stage) {
        Options options = stage.options();
        return options.is("time", "processing")
                || options.has("clockAs")
                || (stage.type().equals("process") && (stage.mentions("clock_time") || setsClockTimers(options)));
    }

    /** The shortest that any node asks for. */
    public static OptionalLong watermarkPeriod(Plan plan, Translation translation) {
        List<Stage> periodic =
                Stage.allOf(plan).stream().filter(stage -> periodOf(stage) > 0).toList();
        OptionalLong shortest = periodic.stream().mapToLong(Clocks::periodOf).min();
        periodic.stream()
                .filter(stage -> periodOf(stage) > shortest.orElseThrow())
                .forEach(stage -> translation.remark(
                        stage,
                        Remark.Kind.DIFFERS,
                        TEXTS.message("onePeriod", Durations.format(shortest.orElseThrow()))));
        return shortest;
    }

    /** 0 for none. A job that does not end needs checkpoints, or its file sinks never finish a file. */
    public static long checkpointPeriod(Plan plan) {
        long every = plan.settings().checkpointEveryMillis();
        return every > 0
                ? Math.max(every, SHORTEST_CHECKPOINT_PERIOD)
                : Stage.allOf(plan).stream().anyMatch(Stage::isLive) ? USUAL_CHECKPOINT_PERIOD : 0;
    }

    private static long periodOf(Stage stage) {
        return stage.options().number("watermark.every");
    }

    private static boolean setsClockTimers(Options process) {
        return Stream.of("onRow", "onTimer")
                .flatMap(list -> process.items(list).stream())
                .anyMatch(step -> step.is("time", "processing"));
    }
}
