package org.tideline.engine.nodes.pattern;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * One step of a pattern.
 *
 * @param times how many rows it takes, or at least takes if it {@code loops}
 */
record Step(String name, Condition condition, Link link, int times, boolean loops, boolean consecutive) {
    private static final Texts TEXTS = Texts.of(Step.class);
    private static final Pattern SPELLING_OF_TIMES = Pattern.compile("([1-9]\\d{0,3})(\\+?)");

    /** In the order of {@link Link}. */
    private static final List<String> LINKS =
            List.of("next", "followedBy", "followedByAny", "notNext", "notFollowedBy");

    static final Parameter<String> NAME =
            Parameter.of(TEXTS, "name", new ValueKind.Text()).mandatory();
    static final Parameter<String> WHERE = Parameter.of(TEXTS, "where", new ValueKind.Sql());
    static final Parameter<String> LINK =
            Parameter.of(TEXTS, "link", new ValueKind.Choice(LINKS)).orElse("next");
    static final Parameter<String> TIMES =
            Parameter.of(TEXTS, "times", new ValueKind.Text()).orElse("1");
    static final Parameter<Boolean> CONSECUTIVE = Parameter.of(TEXTS, "consecutive", new ValueKind.Flag())
            .orElse(false)
            .tuckedAway();
    static final List<Parameter<?>> PARAMETERS = List.of(NAME, WHERE, LINK, TIMES, CONSECUTIVE);

    /** How a step follows the one before. */
    enum Link {
        NEXT,
        FOLLOWED_BY,
        FOLLOWED_BY_ANY,
        NOT_NEXT,
        NOT_FOLLOWED_BY
    }

    static Step read(Arguments arguments, Scope scope) {
        Matcher times = SPELLING_OF_TIMES.matcher(arguments.get(TIMES).strip());
        if (!times.matches()) {
            throw new PropertyException(
                    TIMES.path(), TEXTS.message("times.unreadable", Hints.excerpt(arguments.get(TIMES))));
        }
        Step step = new Step(
                arguments.get(NAME),
                Condition.of(WHERE, arguments, scope),
                Link.values()[LINKS.indexOf(arguments.get(LINK))],
                Integer.parseInt(times.group(1)),
                !times.group(2).isEmpty(),
                arguments.get(CONSECUTIVE));
        if (step.isNegative() && (step.times > 1 || step.loops)) {
            throw new PropertyException(TIMES.path(), TEXTS.message("times.negative"));
        }
        return step;
    }

    boolean isNegative() {
        return link == Link.NOT_NEXT || link == Link.NOT_FOLLOWED_BY;
    }
}
