package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.CONDITION;
import static org.tideline.engine.expression.function.Argument.LENGTH;
import static org.tideline.engine.expression.function.Argument.UNIT;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.util.Comparator;
import java.util.List;
import java.util.function.BinaryOperator;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.expression.term.Logic;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;

/** Functions that convert values of any type or choose among them. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum ValueFunction implements BuiltIn {
    CAST(takes(VALUE, VALUE).optionally(LENGTH, UNIT).written("value AS type")),
    TRY_CAST(CAST.signature),
    COALESCE(takes(VALUE).repeating()),
    IFNULL(takes(VALUE, VALUE)),
    NULLIF(takes(VALUE, VALUE)),
    IF(takes(CONDITION, VALUE, VALUE)),
    GREATEST(takes(VALUE).repeating()),
    LEAST(takes(VALUE).repeating());

    private final Signature signature;

    ValueFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        Casts casts = call.casts();
        return switch (this) {
            case CAST -> sized(call, casts.cast(call.argument(0), call.type(1)));
            case TRY_CAST -> sized(call, casts.tryCast(call.argument(0), call.type(1)));
            case COALESCE, IFNULL -> Logic.firstPresent(casts.alike(call.arguments()));
            case NULLIF ->
                Logic.choose(
                        List.of(Comparison.EQUAL.apply(call.argument(0), call.argument(1), casts)),
                        List.of(Term.constant(SqlType.NULL, null), call.argument(0)),
                        casts);
            case IF ->
                Logic.choose(call.arguments().subList(0, 1), call.arguments().subList(1, 3), casts);
            case GREATEST, LEAST -> extreme(call.with(casts.alike(call.arguments())));
        };
    }

    /** A CHAR or VARCHAR with a length comes with two more arguments: the length, and which of the two it is. */
    private static Term sized(Call call, Term value) {
        if (call.count() == 2) {
            return value;
        }
        int length = ((Long) call.constant(2)).intValue();
        int least = call.constant(3).equals("CHAR") ? length : 0;
        Limits.checkSize(least);
        return Term.strict(SqlType.STRING, List.of(value), operands -> {
            String cut = Strings.substring(operands.text(0), 1, length);
            return cut + " ".repeat(Math.max(0, least - Strings.length(cut)));
        });
    }

    private Term extreme(Call call) {
        Comparator<Object> ascending = Comparison.order(call.type(0));
        BinaryOperator<Object> better = BinaryOperator.maxBy(this == GREATEST ? ascending : ascending.reversed());
        return call.giving(call.type(0), operands -> {
            Object best = operands.get(0);
            for (int index = 1; index < operands.count(); index++) {
                best = better.apply(best, operands.get(index));
            }
            return best;
        });
    }
}
