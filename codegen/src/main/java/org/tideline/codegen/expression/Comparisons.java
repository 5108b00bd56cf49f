package org.tideline.codegen.expression;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.text.Texts;

/** The six comparisons. */
final class Comparisons {
    private static final Texts TEXTS = Texts.of(Comparisons.class);
    private static final Map<String, String> OPPOSITES =
            Map.of("=", "<>", "<>", "=", "<", ">=", ">=", "<", ">", "<=", "<=", ">");

    private Comparisons() {}

    static boolean isOne(String operator) {
        return OPPOSITES.containsKey(operator);
    }

    static Truth of(String operator, Value left, Value right) {
        SqlType common = left.type()
                .commonWith(right.type())
                .filter(type -> !type.isNested() && !type.isInterval())
                .orElseThrow(() -> new Inexpressible(TEXTS.message(
                        "comparison", left.type().toString(), right.type().toString())));
        if (left.type().kind() == SqlType.Kind.NULL || right.type().kind() == SqlType.Kind.NULL) {
            return new Truth(Code.FALSE, Code.FALSE, false);
        }
        Code test = test(operator, left, right, common);
        // NaN is neither less than a number nor at least that number.
        boolean ordersDoubles = common.kind() == SqlType.Kind.DOUBLE && !isEquality(operator);
        Code opposite =
                ordersDoubles ? test.prefixed("!") : test(requireNonNull(OPPOSITES.get(operator)), left, right, common);
        return Truth.of(test, opposite, List.of(left, right));
    }

    private static Code test(String operator, Value left, Value right, SqlType common) {
        SqlType.Kind kind = common.kind();
        if (kind == SqlType.Kind.INTEGER || kind == SqlType.Kind.DOUBLE) {
            boolean twoObjects = left.boxed() && right.boxed() && isEquality(operator);
            Code first = Calculations.operand(left, common);
            boolean stillBoxed = twoObjects && left.type().kind() != SqlType.Kind.DECIMAL;
            return signed(
                    operator,
                    stillBoxed ? first.call(Constants.primitiveName(common) + "Value()") : first,
                    Calculations.operand(right, common));
        }
        if (kind == SqlType.Kind.DECIMAL) {
            return signed(operator, left.decimal().call("compareTo(" + right.decimal() + ")"), Code.atom("0"));
        }
        if (kind != SqlType.Kind.BOOLEAN && isEquality(operator)) {
            Code equal = left.code().call("equals(" + right.code() + ")");
            return operator.equals("=") ? equal : equal.prefixed("!");
        }
        if (common.isTime()) {
            Code strictly = left.code()
                    .call((operator.equals("<") || operator.equals(">=") ? "isBefore(" : "isAfter(") + right.code()
                            + ")");
            return operator.length() == 1 ? strictly : strictly.prefixed("!");
        }
        String order = kind == SqlType.Kind.BOOLEAN ? "Boolean.compare(" : "Sql.compare(";
        return signed(operator, Code.atom(order + left.code() + ", " + right.code() + ")"), Code.atom("0"));
    }

    private static Code signed(String operator, Code left, Code right) {
        return isEquality(operator)
                ? left.infix(operator.equals("=") ? "==" : "!=", Code.Level.EQUALITY, right)
                : left.infix(operator, Code.Level.RELATION, right);
    }

    private static boolean isEquality(String operator) {
        return operator.equals("=") || operator.equals("<>");
    }
}
