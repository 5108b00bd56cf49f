package org.tideline.engine.nodes.filter;

import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Keeps the rows for which a condition is TRUE, and sends the others to a side output. */
public final class FilterType implements OperatorType {
    private static final Texts TEXTS = Texts.of(FilterType.class);
    private static final String REJECTED = "rejected";
    private static final Parameter<String> WHERE =
            Parameter.of(TEXTS, "where", new ValueKind.Sql()).mandatory();
    private static final Description DESCRIPTION = new Description(
            "filter",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN, REJECTED),
            List.of(WHERE),
            Preset.blank("filter", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", arguments.get(WHERE));
    }

    @Override
    public Blueprint plan(Planning node) {
        Condition condition = Condition.of(WHERE, node.arguments(), node.scope());
        return new Blueprint(
                List.of(node.input(), node.input()),
                context -> new Filter(condition, context.output(Port.MAIN), context.output(REJECTED)));
    }
}
