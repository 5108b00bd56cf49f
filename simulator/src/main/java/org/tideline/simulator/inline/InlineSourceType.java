package org.tideline.simulator.inline;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.events.DeclaredColumns;

/** A source whose events are listed in the pipeline. */
public final class InlineSourceType implements OperatorType {
    private static final Texts TEXTS = Texts.of(InlineSourceType.class);
    public static final String TYPE = "inline-source";

    public static final Parameter<List<Map<String, @Nullable Object>>> ROWS =
            Parameter.of(TEXTS, "rows", new ValueKind.Rows()).mandatory();
    private static final Description DESCRIPTION = new Description(
            TYPE,
            TEXTS,
            Category.SOURCES,
            Description.Inputs.NONE,
            SourceParameters.PORTS,
            SourceParameters.after(List.of(ROWS, DeclaredColumns.PARAMETER)),
            List.of(new Preset(TYPE, TEXTS, example())));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", arguments.get(ROWS).size());
    }

    @Override
    public Blueprint plan(Planning node) {
        Message origin = TEXTS.message("origin", node.id());
        return SourceParameters.plan(
                node,
                TypedRows.describe(
                        node.arguments().get(ROWS),
                        DeclaredColumns.in(node.arguments()),
                        SourceParameters.timeFields(node),
                        origin));
    }

    /** In windows of ten seconds, the event of 9s is out of order but in time, and that of 8s is late. */
    private static PropertyTree example() {
        List<Object> events = List.of(
                event("ann", "1s", "1.5s", 12),
                event("bob", "3s", "3.5s", 5),
                event("ann", "5.5s", "6s", 8),
                event("bob", "4s", "7s", 20),
                event("ann", "11s", "11.5s", 3),
                event("bob", "9s", "12s", 7),
                event("bob", "13s", "13.5s", 15),
                event("ann", "8s", "15s", 30),
                event("ann", "17s", "17.5s", 6),
                event("bob", "23s", "23.5s", 9));
        return PropertyTree.EMPTY
                .with(ROWS.path(), events)
                .with(SourceParameters.EVENT_TIME.path(), "time")
                .with(SourceParameters.ARRIVAL_TIME.path(), "arrival")
                .with("watermark.strategy", "bounded")
                .with("watermark.delay", "2s");
    }

    private static Object event(String user, String time, String arrival, long amount) {
        return PropertyTree.EMPTY
                .with("user", user)
                .with("time", time)
                .with("arrival", arrival)
                .with("amount", amount)
                .members();
    }
}
