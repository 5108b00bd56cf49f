package org.tideline.engine.nodes.intervaljoin;

import java.util.List;
import org.tideline.engine.join.JoinKeys;
import org.tideline.engine.join.JoinLayout;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Pairs the rows of one key for which left + lower is at most right, and right is at most left + upper. */
public final class IntervalJoinType implements OperatorType {
    private static final Texts TEXTS = Texts.of(IntervalJoinType.class);

    static final Parameter<Long> LOWER =
            Parameter.of(TEXTS, "lower", ValueKind.Span.SIGNED).mandatory();
    static final Parameter<Long> UPPER =
            Parameter.of(TEXTS, "upper", ValueKind.Span.SIGNED).mandatory();
    static final Parameter<String> LATE_ROWS = Parameter.of(TEXTS, "lateRows", ValueKind.Choice.of("divert", "join"))
            .orElse("divert")
            .tuckedAway();

    private static final Description DESCRIPTION = new Description(
            "interval-join",
            TEXTS,
            Category.JOINS,
            Description.Inputs.TWO,
            List.of(Port.MAIN, Port.LATE),
            List.of(LOWER, UPPER, LATE_ROWS, JoinKeys.MATCH_NULL_KEYS),
            List.of(new Preset(
                    "interval-join",
                    TEXTS,
                    PropertyTree.EMPTY.with(LOWER.path(), "-5s").with(UPPER.path(), "5s"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", Durations.format(arguments.get(LOWER)), Durations.format(arguments.get(UPPER)));
    }

    @Override
    public Blueprint plan(Planning node) {
        JoinKeys.check(node);
        node.require(Need.EVENT_TIME);
        long lower = node.arguments().get(LOWER);
        long upper = node.arguments().get(UPPER);
        if (upper < lower) {
            throw new PropertyException(
                    UPPER.path(), TEXTS.message("upper.belowLower", Durations.format(upper), Durations.format(lower)));
        }
        JoinLayout pairs = JoinLayout.ofPairs(node);
        JoinLayout either = JoinLayout.ofEither(node);
        return new Blueprint(
                List.of(pairs.shape(true, List.of()), either.shape(true, List.of())),
                context -> JoinKeys.guarding(new IntervalJoin(node, pairs, either, context), node, context));
    }
}
