package org.tideline.engine.nodes.window;

import java.util.List;
import java.util.Map;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowShape;

/** The properties of a window node. */
final class WindowParameters {
    private static final Texts TEXTS = Texts.of(WindowParameters.class);
    private static final ValueKind.Count ROWS = new ValueKind.Count(1, Integer.MAX_VALUE);

    static final Parameter<String> KIND = WindowShape.kindWith("count");
    static final Parameter<Integer> SIZE_IN_ROWS = Parameter.of(TEXTS, "window.size", ROWS)
            .wordedAs("window.sizeInRows")
            .mandatory()
            .onlyWhen(KIND, "count");
    static final Parameter<Integer> SLIDE_IN_ROWS = Parameter.of(TEXTS, "window.slide", ROWS)
            .wordedAs("window.slideInRows")
            .onlyWhen(KIND, "count");
    static final Parameter<Long> EMIT_EVERY =
            WindowShape.inTime(Parameter.of(TEXTS, "emitEvery", ValueKind.Span.POSITIVE));
    static final Parameter<String> TIME = WindowShape.inTime(
                    Parameter.of(TEXTS, "time", ValueKind.Choice.of("event", "processing")))
            .orElse("event")
            .tuckedAway();
    static final Parameter<Boolean> RETRACT = WindowShape.inTime(Parameter.of(TEXTS, "retract", new ValueKind.Flag()))
            .tuckedAway();
    static final Parameter<String> EVALUATION = Parameter.of(
                    TEXTS, "evaluation", ValueKind.Choice.of("incremental", "buffered"))
            .orElse("incremental")
            .tuckedAway();
    static final Parameter<Boolean> PANES = Parameter.of(TEXTS, "panes", new ValueKind.Flag())
            .orElse(true)
            .onlyWhen(KIND, "sliding", "cumulate")
            .tuckedAway();
    static final Parameter<String> OUTPUT = WindowShape.inTime(
                    Parameter.of(TEXTS, "output", ValueKind.Choice.of("aggregates", "rows")))
            .orElse("aggregates")
            .tuckedAway();

    static final List<Parameter<?>> ALL = List.of(
            KIND,
            WindowShape.SIZE,
            WindowShape.SLIDE,
            WindowShape.STEP,
            WindowShape.GAP,
            SIZE_IN_ROWS,
            SLIDE_IN_ROWS,
            WindowShape.ALLOWED_LATENESS,
            EMIT_EVERY,
            Aggregation.AGGREGATES,
            WindowShape.OFFSET,
            TIME,
            RETRACT,
            EVALUATION,
            PANES,
            OUTPUT,
            Aggregation.WHOLE_AVERAGES);

    static final List<Preset> PRESETS = List.of(
            preset("tumbling", kind("tumbling").with(WindowShape.SIZE.path(), "10s")),
            preset(
                    "sliding",
                    kind("sliding").with(WindowShape.SIZE.path(), "10s").with(WindowShape.SLIDE.path(), "5s")),
            preset("session", kind("session").with(WindowShape.GAP.path(), "5s")),
            preset(
                    "cumulate",
                    kind("cumulate").with(WindowShape.SIZE.path(), "20s").with(WindowShape.STEP.path(), "5s")),
            preset("count", kind("count").with(SIZE_IN_ROWS.path(), 3L)));

    private WindowParameters() {}

    private static PropertyTree kind(String kind) {
        return PropertyTree.EMPTY.with(KIND.path(), kind);
    }

    private static Preset preset(String name, PropertyTree window) {
        return new Preset(name, TEXTS, window.with(Aggregation.AGGREGATES.path(), Map.of("events", "COUNT(*)")));
    }
}
