package org.tideline.engine.expression.function;

import java.util.List;
import org.tideline.engine.expression.term.Arithmetic;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.expression.term.Logic;
import org.tideline.engine.expression.term.Term;

/** The operators, by the names that the parser gives them. */
public final class Operators {
    private Operators() {}

    public static Term apply(Call call) {
        Casts casts = call.casts();
        if (call.name().contains("NOT ")) {
            return Logic.not(apply(new Call(call.name().replace("NOT ", ""), call.arguments(), casts)));
        }
        return switch (call.name()) {
            case "+" -> call.count() == 1 ? signed(call) : apply(Arithmetic.PLUS, call);
            case "-" -> call.count() == 1 ? Arithmetic.negate(signed(call), casts) : apply(Arithmetic.MINUS, call);
            case "*" -> apply(Arithmetic.TIMES, call);
            case "/" -> apply(Arithmetic.DIVIDE, call);
            case "%" -> apply(Arithmetic.REMAINDER, call);
            case "=" -> compare(Comparison.EQUAL, call, 1);
            case "<>" -> compare(Comparison.NOT_EQUAL, call, 1);
            case "<" -> compare(Comparison.LESS, call, 1);
            case "<=" -> compare(Comparison.AT_MOST, call, 1);
            case ">" -> compare(Comparison.GREATER, call, 1);
            case ">=" -> compare(Comparison.AT_LEAST, call, 1);
            case "IN" -> Comparison.in(call.arguments(), casts);
            case "BETWEEN ASYMMETRIC" -> between(call, 1, 2);
            case "BETWEEN SYMMETRIC" -> Logic.or(List.of(between(call, 1, 2), between(call, 2, 1)));
            case "AND" -> Logic.and(call.arguments());
            case "OR" -> Logic.or(call.arguments());
            case "NOT" -> Logic.not(call.argument(0));
            case "IS NULL" -> Logic.isNull(call.argument(0));
            case "IS UNKNOWN" -> Logic.isNull(Logic.condition(call.argument(0)));
            case "IS TRUE" -> Logic.isTrue(call.argument(0));
            case "IS FALSE" -> Logic.isTrue(Logic.not(call.argument(0)));
            case "IS DISTINCT FROM" -> distinct(call);
            case "||" -> TextFunction.CONCAT.bind(texts(call));
            case "LIKE" -> Wildcards.like(texts(call));
            case "SIMILAR TO" -> Wildcards.similar(texts(call));
            case "INTERVAL" -> TimeUnits.interval(call.require(0, Argument.COUNT), (String) call.constant(1), casts);
            case "ARRAY" -> NestedValues.array(call);
            case "ROW" -> NestedValues.row(call);
            case "ITEM", "DOT" -> NestedValues.part(call);
            default -> throw Functions.unsupported(call.name());
        };
    }

    private static Term apply(Arithmetic operator, Call call) {
        return operator.apply(call.argument(0), call.argument(1), call.casts());
    }

    private static Term signed(Call call) {
        return call.type(0).isInterval() ? call.argument(0) : call.require(0, Argument.NUMBER);
    }

    private static Term compare(Comparison comparison, Call call, int other) {
        return comparison.apply(call.argument(0), call.argument(other), call.casts());
    }

    private static Term between(Call call, int low, int high) {
        return Logic.and(List.of(compare(Comparison.AT_LEAST, call, low), compare(Comparison.AT_MOST, call, high)));
    }

    private static Term distinct(Call call) {
        Term oneIsNull = Comparison.NOT_EQUAL.apply(
                Logic.isNull(call.argument(0)), Logic.isNull(call.argument(1)), call.casts());
        return Logic.firstPresent(List.of(compare(Comparison.NOT_EQUAL, call, 1), oneIsNull));
    }

    private static Call texts(Call call) {
        return call.with(Signature.takes(Argument.TEXT).repeating().accept(call.name(), call.arguments()));
    }
}
