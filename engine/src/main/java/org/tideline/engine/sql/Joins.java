package org.tideline.engine.sql;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.JoinConditionType;
import org.apache.calcite.sql.JoinType;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.join.JoinKeys;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.time.Durations;

/** The inner joins whose state a watermark clears: of equal windows, and within an interval of time. */
record Joins(Graph graph) {
    private static final String PREFIX = "right_";

    /** The join takes what it can decide of the WHERE above it, as that may hold its whole condition. */
    Relation of(SqlJoin join, Conditions where, Function<SqlNode, Relation> tables) {
        Relation left = tables.apply(join.getLeft());
        Relation right = tables.apply(join.getRight());
        check(join, left, right);
        Resolver both = new Resolver(graph, left.with(concat(left.columns(), right.columns())));
        List<SqlNode> on = Trees.conjuncts(join.getCondition());
        on.forEach(both::requireKnown);
        JoinCondition condition =
                new JoinCondition(both, left.columns().size(), concat(on, where.take(both::knowsAllIn)));
        Relation pairs = condition
                .takeWindows()
                .map(starts -> inWindows(left, right, starts, condition.takeKeys(), join))
                .or(() -> condition
                        .takeBounds()
                        .map(bounds -> inInterval(left, right, bounds, condition.takeKeys(), join)))
                .orElseThrow(() -> graph.text().error(join, "join.unbounded"));
        return graph.filter(pairs, condition.remaining(), new Resolver(graph, pairs));
    }

    private void check(SqlJoin join, Relation left, Relation right) {
        if (!EnumSet.of(JoinType.INNER, JoinType.CROSS, JoinType.COMMA).contains(join.getJoinType())) {
            throw graph.text().unsupported(join, join.getJoinType() + " JOIN");
        }
        if (join.isNatural() || join.getConditionType() == JoinConditionType.USING) {
            throw graph.text().error(join, "join.withoutOn");
        }
        Set<String> tables = left.columns().stream()
                .map(Column::table)
                .filter(name -> !name.isEmpty())
                .collect(Collectors.toSet());
        for (Column column : right.columns()) {
            if (tables.contains(column.table()) || left.columns().contains(column)) {
                throw graph.text().error(join.getRight(), "join.sameName");
            }
        }
    }

    private Relation inWindows(
            Relation left, Relation right, JoinCondition.Pair starts, List<JoinCondition.Pair> keys, SqlNode place) {
        Windows windows = new Windows(graph);
        Windowing shared = left.pending();
        if (Stream.of(left.pending(), right.pending())
                .anyMatch(pending -> pending != null && !pending.isInEventTime())) {
            throw graph.text().error(place, "join.unbounded");
        }
        boolean assigns = shared != null
                && right.pending() != null
                && !shared.isSession()
                && shared.properties().equals(right.pending().properties())
                && !readsWindows(left, keys, JoinCondition.Pair::left)
                && !readsWindows(right, keys, JoinCondition.Pair::right);
        Windowing window = shared != null && assigns ? shared : Windowing.ofLastMilliseconds(place);
        UnaryOperator<Relation> prepared =
                side -> graph.vacating(assigns ? side : windows.assigned(side), Windows.FIELDS, place);
        Relation pairs = joined(
                prepared.apply(left),
                prepared.apply(right),
                assigns ? keys : concat(keys, List.of(starts)),
                "window-join",
                window.properties(),
                place);
        return windows.finished(
                pairs.delayed()
                        .withEach(column -> column.role().isOfWindow()
                                        && (assigns || column.role() != Role.WINDOW_START)
                                ? column.in(Windows.columnFor(column.role()).field())
                                : column),
                window);
    }

    private boolean readsWindows(
            Relation side, List<JoinCondition.Pair> keys, Function<JoinCondition.Pair, SqlNode> own) {
        return keys.stream()
                .map(own)
                .flatMap(key -> new Resolver(graph, side).columnsIn(key).stream())
                .anyMatch(side::isPending);
    }

    private Relation inInterval(
            Relation left, Relation right, JoinCondition.Bounds bounds, List<JoinCondition.Pair> keys, SqlNode place) {
        if (bounds.upper() < bounds.lower()) {
            throw graph.text().error(place, "join.emptyInterval");
        }
        PropertyTree properties = PropertyTree.EMPTY
                .with("lower", Durations.format(bounds.lower()))
                .with("upper", Durations.format(bounds.upper()))
                .with("lateRows", "join");
        return joined(
                        timed(left, bounds.left(), place),
                        timed(right, bounds.right(), place),
                        keys,
                        "interval-join",
                        properties,
                        place)
                .lagging(Math.max(-bounds.lower(), bounds.upper()));
    }

    private Relation timed(Relation side, Column time, SqlNode place) {
        Relation rows = new Windows(graph).assigned(side);
        return graph.timedBy(rows, rows.columns().get(side.columns().indexOf(time)), place);
    }

    private Relation joined(
            Relation left,
            Relation given,
            List<JoinCondition.Pair> keys,
            String type,
            PropertyTree properties,
            SqlNode place) {
        Resolver leftNames = new Resolver(graph, left);
        List<String> present = concat(graph.fields(left), graph.fields(given));
        Relation right = graph.vacating(
                given,
                graph.fields(left).stream()
                        .filter(field -> present.contains(PREFIX + field))
                        .toList(),
                place);
        Resolver rightNames = new Resolver(graph, right);
        KeyFields leftKey = new KeyFields(leftNames);
        KeyFields rightKey = new KeyFields(rightNames);
        for (JoinCondition.Pair pair : keys) {
            Type one = leftNames.type(pair.left());
            Type other = rightNames.type(pair.right());
            Type common = Expressions.commonType(one, other)
                    .orElseThrow(
                            () -> graph.text().error(pair.right(), "join.keyTypes", one.toString(), other.toString()));
            leftKey.addApart(pair.left(), common);
            rightKey.addApart(pair.right(), common);
        }
        Relation lefts = leftKey.keyed(true, place);
        Relation rights = rightKey.keyed(true, place);
        Port port = graph.add(
                type,
                List.of(lefts.port(), rights.port()),
                properties.with(JoinKeys.MATCH_NULL_KEYS.path(), false),
                place);
        return new Relation(
                port,
                concat(
                        left.columns(),
                        right.columns().stream()
                                .map(column -> {
                                    int part = rightKey.fields().indexOf(column.field());
                                    return column.in(
                                            part >= 0
                                                    ? leftKey.fields().get(part)
                                                    : (graph.fields(lefts).contains(column.field()) ? PREFIX : "")
                                                            + column.field());
                                })
                                .toList()));
    }

    private static <T> List<T> concat(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
