package org.tideline.engine.sql;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.Predicate;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;

/** The parts of a condition that still need a filter. */
final class Conditions {
    private final List<SqlNode> remaining;
    private boolean limitedARanking;

    /** {@code smaller <= larger}, or {@code <} if it is strict. */
    record Order(SqlNode smaller, SqlNode larger, boolean strict) {}

    Conditions(List<SqlNode> conjuncts) {
        remaining = new ArrayList<>(conjuncts);
    }

    /** All that a comparison or a BETWEEN says; nothing for any other condition. */
    static List<Order> orders(SqlNode condition) {
        List<SqlNode> parts = Trees.children(condition);
        return switch (Trees.operator(condition)) {
            case "<", "<=" -> List.of(new Order(parts.get(0), parts.get(1), condition.getKind() == SqlKind.LESS_THAN));
            case ">", ">=" ->
                List.of(new Order(parts.get(1), parts.get(0), condition.getKind() == SqlKind.GREATER_THAN));
            case "=" ->
                List.of(new Order(parts.get(0), parts.get(1), false), new Order(parts.get(1), parts.get(0), false));
            case "BETWEEN ASYMMETRIC" ->
                List.of(new Order(parts.get(1), parts.get(0), false), new Order(parts.get(0), parts.get(2), false));
            default -> List.of();
        };
    }

    List<SqlNode> remaining() {
        return List.copyOf(remaining);
    }

    /** Removes those that the taker will see to, and gives them. */
    List<SqlNode> take(Predicate<SqlNode> taken) {
        List<SqlNode> found = remaining.stream().filter(taken).toList();
        remaining.removeAll(found);
        return found;
    }

    /** The highest rank that can pass. Conditions that all ranks up to it meet are taken. */
    OptionalLong takeLimit(Predicate<SqlNode> isRank) {
        OptionalLong limit = remaining.stream()
                .flatMap(condition -> orders(condition).stream())
                .flatMapToLong(order -> highest(order, isRank).stream())
                .min();
        limitedARanking |= limit.isPresent();
        take(condition -> !orders(condition).isEmpty()
                && orders(condition).stream()
                        .allMatch(order -> highest(order, isRank).isPresent()
                                || (isRank.test(order.larger)
                                        && !order.strict
                                        && whole(order.smaller).equals(OptionalLong.of(1)))));
        return limit;
    }

    boolean limitedARanking() {
        return limitedARanking;
    }

    private static OptionalLong highest(Order order, Predicate<SqlNode> isRank) {
        OptionalLong bound = isRank.test(order.smaller) ? whole(order.larger) : OptionalLong.empty();
        return bound.isPresent() && order.strict ? OptionalLong.of(bound.getAsLong() - 1) : bound;
    }

    private static OptionalLong whole(SqlNode node) {
        return node instanceof SqlNumericLiteral number
                        && number.isInteger()
                        && number.getValueAs(BigDecimal.class).toBigInteger().bitLength() < Integer.SIZE
                ? OptionalLong.of(number.longValue(true))
                : OptionalLong.empty();
    }
}
