package org.tideline.engine.sql;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;

/** Sorts the parts of a join's condition into equal windows, bounds on the times, equal keys and the rest. */
final class JoinCondition {
    private final Resolver both;
    private final int leftColumns;
    private final Conditions conditions;

    /** An expression over each side. */
    record Pair(SqlNode left, SqlNode right) {}

    /** The right time is from {@code lower} to {@code upper} after the left one. */
    record Bounds(Column left, Column right, long lower, long upper) {
        boolean isOfSameTimes(Bounds other) {
            return left.equals(other.left) && right.equals(other.right);
        }

        Bounds and(Bounds other) {
            return new Bounds(left, right, Math.max(lower, other.lower), Math.min(upper, other.upper));
        }
    }

    private record Shifted(Column time, long millis) {}

    /** The left side's columns come first in {@code both}. */
    JoinCondition(Resolver both, int leftColumns, List<SqlNode> conjuncts) {
        this.both = both;
        this.leftColumns = leftColumns;
        conditions = new Conditions(conjuncts);
    }

    /** The equal starts, if both the starts and the ends of the two sides' windows must be equal. */
    Optional<Pair> takeWindows() {
        List<SqlNode> all = conditions.remaining();
        Optional<Pair> starts = all.stream()
                .filter(part -> equates(part, Role.WINDOW_START))
                .findFirst()
                .flatMap(this::pair);
        if (starts.isEmpty() || all.stream().noneMatch(part -> equates(part, Role.WINDOW_END))) {
            return Optional.empty();
        }
        conditions.take(part ->
                Stream.of(Role.WINDOW_START, Role.WINDOW_END, Role.WINDOW_TIME).anyMatch(role -> equates(part, role)));
        return starts;
    }

    /** Those on the first pair of event times, if they close the interval at both ends. */
    Optional<Bounds> takeBounds() {
        return conditions.remaining().stream()
                .flatMap(part -> bounds(part).stream())
                .findFirst()
                .flatMap(first ->
                        conditions
                                .take(part -> bounds(part)
                                        .filter(first::isOfSameTimes)
                                        .isPresent())
                                .stream()
                                .flatMap(part -> bounds(part).stream())
                                .reduce(Bounds::and))
                .filter(bounds -> bounds.lower > Long.MIN_VALUE && bounds.upper < Long.MAX_VALUE);
    }

    List<Pair> takeKeys() {
        return conditions.take(part -> pair(part).isPresent()).stream()
                .flatMap(part -> pair(part).stream())
                .toList();
    }

    List<SqlNode> remaining() {
        return conditions.remaining();
    }

    private boolean equates(SqlNode condition, Role role) {
        return pair(condition)
                .filter(pair -> both.role(pair.left) == role && both.role(pair.right) == role)
                .isPresent();
    }

    private Optional<Pair> pair(SqlNode condition) {
        if (condition.getKind() != SqlKind.EQUALS) {
            return Optional.empty();
        }
        List<SqlNode> sides = Trees.children(condition);
        return Stream.of(new Pair(sides.get(0), sides.get(1)), new Pair(sides.get(1), sides.get(0)))
                .filter(pair -> readsOnly(pair.left, true) && readsOnly(pair.right, false))
                .findFirst();
    }

    private boolean readsOnly(SqlNode expression, boolean left) {
        List<Column> read = both.columnsIn(expression);
        return !read.isEmpty() && read.stream().allMatch(column -> isLeft(column) == left);
    }

    private boolean isLeft(Column column) {
        return both.relation().columns().indexOf(column) < leftColumns;
    }

    private Optional<Bounds> bounds(SqlNode condition) {
        List<Conditions.Order> orders = Conditions.orders(condition);
        List<Bounds> found =
                orders.stream().flatMap(order -> bounds(order).stream()).toList();
        return found.size() == orders.size() && found.stream().allMatch(bounds -> bounds.isOfSameTimes(found.get(0)))
                ? found.stream().reduce(Bounds::and)
                : Optional.empty();
    }

    private Optional<Bounds> bounds(Conditions.Order order) {
        return shifted(order.smaller())
                .flatMap(smaller -> shifted(order.larger())
                        .filter(larger -> isLeft(larger.time) != isLeft(smaller.time))
                        .map(larger -> {
                            long leastGap = smaller.millis - larger.millis + (order.strict() ? 1 : 0);
                            return isLeft(smaller.time)
                                    ? new Bounds(smaller.time, larger.time, leastGap, Long.MAX_VALUE)
                                    : new Bounds(larger.time, smaller.time, Long.MIN_VALUE, -leastGap);
                        }));
    }

    /** An event time, perhaps with intervals added or taken away. */
    private Optional<Shifted> shifted(SqlNode node) {
        List<SqlNode> parts = Trees.children(node);
        if (node.getKind() == SqlKind.PLUS) {
            return shifted(parts.get(0), parts.get(1), 1).or(() -> shifted(parts.get(1), parts.get(0), 1));
        }
        return node.getKind() == SqlKind.MINUS
                ? shifted(parts.get(0), parts.get(1), -1)
                : both.column(node)
                        .filter(column -> column.role().isEventTime())
                        .map(column -> new Shifted(column, 0));
    }

    private Optional<Shifted> shifted(SqlNode time, SqlNode interval, int sign) {
        return both.columnsIn(interval).isEmpty()
                ? shifted(time)
                        .map(base -> new Shifted(
                                base.time,
                                base.millis + sign * both.graph().text().milliseconds(interval)))
                : Optional.empty();
    }
}
