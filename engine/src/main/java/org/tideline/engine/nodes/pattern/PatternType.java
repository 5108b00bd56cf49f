package org.tideline.engine.nodes.pattern;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Finds sequences among each key's rows, which it first puts in the order of their event times. */
public final class PatternType implements OperatorType {
    static final String TIMEOUT = "timeout";

    private static final Texts TEXTS = Texts.of(PatternType.class);
    private static final Parameter<List<Arguments>> STEPS =
            Parameter.of(TEXTS, "steps", new ValueKind.Items(Step.PARAMETERS)).mandatory();
    private static final Parameter<Long> WITHIN = Parameter.of(TEXTS, "within", ValueKind.Span.POSITIVE);
    private static final Parameter<String> SKIP = Parameter.of(
                    TEXTS, "skip", ValueKind.Choice.of("none", "toNext", "pastLast"))
            .orElse("none");
    private static final Parameter<Integer> MOST_PARTIAL_MATCHES = Parameter.of(
                    TEXTS, "mostPartialMatches", new ValueKind.Count(1, 10_000_000))
            .orElse(100_000L)
            .tuckedAway();
    private static final PropertyTree TWO_IN_A_ROW = PropertyTree.EMPTY
            .with(STEPS.path(), List.of(Map.of(Step.NAME.path(), "opening"), Map.of(Step.NAME.path(), "closing")))
            .with(WITHIN.path(), "10s");
    private static final Description DESCRIPTION = new Description(
            "pattern",
            TEXTS,
            Category.JOINS,
            Description.Inputs.ONE,
            List.of(Port.MAIN, TIMEOUT, Port.LATE),
            List.of(STEPS, WITHIN, SKIP, MOST_PARTIAL_MATCHES),
            List.of(new Preset("pattern", TEXTS, TWO_IN_A_ROW)));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        String steps = String.join(" → ", arguments.eachOf(STEPS, step -> step.get(Step.NAME)));
        return arguments
                .find(WITHIN)
                .map(within -> TEXTS.message("summary.within", steps, Durations.format(within)))
                .orElseGet(() -> TEXTS.message("summary", steps));
    }

    @Override
    public Blueprint plan(Planning node) {
        node.require(Need.EVENT_TIME, Need.NO_RETRACTIONS);
        Arguments arguments = node.arguments();
        StreamShape input = node.input();
        // A match holds its rows whole.
        input.schema().fields().forEach(node.usage()::add);
        List<Step> steps = arguments.eachOf(STEPS, step -> Step.read(step, node.scope()));
        check(steps, arguments.find(WITHIN).isPresent());
        Rules rules = new Rules(
                steps, arguments.find(WITHIN).orElse(0L), skipOf(arguments), arguments.get(MOST_PARTIAL_MATCHES));
        StreamShape matches = MatchRows.shape(input, steps);
        return new Blueprint(
                List.of(matches, matches, input.withKey(List.of())),
                context -> new PatternOperator(input, rules, context));
    }

    private static Rules.Skip skipOf(Arguments arguments) {
        return switch (arguments.get(SKIP)) {
            case "toNext" -> Rules.Skip.TO_NEXT;
            case "pastLast" -> Rules.Skip.PAST_LAST;
            default -> Rules.Skip.NONE;
        };
    }

    private static void check(List<Step> steps, boolean limitedInTime) {
        if (steps.isEmpty()) {
            throw new PropertyException(STEPS.path(), TEXTS.message("steps.none"));
        }
        if (steps.get(0).isNegative()) {
            throw fault(0, Step.LINK, TEXTS.message("link.negativeFirst"));
        }
        if (steps.get(steps.size() - 1).link() == Step.Link.NOT_FOLLOWED_BY && !limitedInTime) {
            throw fault(steps.size() - 1, Step.LINK, TEXTS.message("link.endless"));
        }
        Set<String> names = new HashSet<>();
        for (int index = 0; index < steps.size(); index++) {
            if (!names.add(steps.get(index).name())) {
                throw fault(
                        index,
                        Step.NAME,
                        TEXTS.message(
                                "name.twice", Hints.excerpt(steps.get(index).name())));
            }
        }
    }

    private static PropertyException fault(int index, Parameter<?> parameter, Message message) {
        return new PropertyException(STEPS.path() + "." + (index + 1) + "." + parameter.path(), message);
    }
}
