package org.tideline.engine.nodes.window;

import java.util.List;
import java.util.Map;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;

/** The properties of a window node. */
final class WindowParameters {
    private static final Texts TEXTS = Texts.of(WindowParameters.class);
    private static final ValueKind.Count ROWS = new ValueKind.Count(1, Integer.MAX_VALUE);
    private static final String[] TIME_KINDS = {"tumbling", "sliding", "session"};

    static final Parameter<String> KIND = Parameter.of(
                    TEXTS, "window.kind", ValueKind.Choice.of("tumbling", "sliding", "session", "count"))
            .mandatory();
    static final Parameter<Long> SIZE = Parameter.of(TEXTS, "window.size", ValueKind.Span.POSITIVE)
            .mandatory()
            .onlyWhen(KIND, "tumbling", "sliding");
    static final Parameter<Long> SLIDE = Parameter.of(TEXTS, "window.slide", ValueKind.Span.POSITIVE)
            .mandatory()
            .onlyWhen(KIND, "sliding");
    static final Parameter<Long> GAP = Parameter.of(TEXTS, "window.gap", ValueKind.Span.POSITIVE)
            .mandatory()
            .onlyWhen(KIND, "session");
    static final Parameter<Integer> SIZE_IN_ROWS = Parameter.of(TEXTS, "window.size", ROWS)
            .wordedAs("window.sizeInRows")
            .mandatory()
            .onlyWhen(KIND, "count");
    static final Parameter<Integer> SLIDE_IN_ROWS = Parameter.of(TEXTS, "window.slide", ROWS)
            .wordedAs("window.slideInRows")
            .onlyWhen(KIND, "count");
    static final Parameter<Long> ALLOWED_LATENESS = Parameter.of(TEXTS, "allowedLateness", ValueKind.Span.NOT_NEGATIVE)
            .orElse("0s")
            .onlyWhen(KIND, TIME_KINDS);
    static final Parameter<Long> EMIT_EVERY =
            Parameter.of(TEXTS, "emitEvery", ValueKind.Span.POSITIVE).onlyWhen(KIND, TIME_KINDS);
    static final Parameter<Map<String, String>> AGGREGATES = Parameter.of(
                    TEXTS, "aggregates", new ValueKind.Named(ValueKind.Named.Entry.AGGREGATE))
            .orElse(Map.of());
    static final Parameter<Long> OFFSET = Parameter.of(TEXTS, "window.offset", ValueKind.Span.SIGNED)
            .orElse("0s")
            .onlyWhen(KIND, "tumbling", "sliding")
            .tuckedAway();
    static final Parameter<String> TIME = Parameter.of(TEXTS, "time", ValueKind.Choice.of("event", "processing"))
            .orElse("event")
            .onlyWhen(KIND, TIME_KINDS)
            .tuckedAway();
    static final Parameter<Boolean> RETRACT = Parameter.of(TEXTS, "retract", new ValueKind.Flag())
            .onlyWhen(KIND, TIME_KINDS)
            .tuckedAway();
    static final Parameter<String> EVALUATION = Parameter.of(
                    TEXTS, "evaluation", ValueKind.Choice.of("incremental", "buffered"))
            .orElse("incremental")
            .tuckedAway();
    static final Parameter<Boolean> PANES = Parameter.of(TEXTS, "panes", new ValueKind.Flag())
            .orElse(true)
            .onlyWhen(KIND, "sliding")
            .tuckedAway();

    static final List<Parameter<?>> ALL = List.of(
            KIND,
            SIZE,
            SLIDE,
            GAP,
            SIZE_IN_ROWS,
            SLIDE_IN_ROWS,
            ALLOWED_LATENESS,
            EMIT_EVERY,
            AGGREGATES,
            OFFSET,
            TIME,
            RETRACT,
            EVALUATION,
            PANES);

    static final List<Preset> PRESETS = List.of(
            preset("tumbling", kind("tumbling").with(SIZE.path(), "10s")),
            preset("sliding", kind("sliding").with(SIZE.path(), "10s").with(SLIDE.path(), "5s")),
            preset("session", kind("session").with(GAP.path(), "5s")),
            preset("count", kind("count").with(SIZE_IN_ROWS.path(), 3L)));

    private WindowParameters() {}

    private static PropertyTree kind(String kind) {
        return PropertyTree.EMPTY.with(KIND.path(), kind);
    }

    private static Preset preset(String name, PropertyTree window) {
        return new Preset(name, TEXTS, window.with(AGGREGATES.path(), Map.of("events", "COUNT(*)")));
    }
}
