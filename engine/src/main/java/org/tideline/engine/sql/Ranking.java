package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlUtil;
import org.apache.calcite.sql.SqlWindow;
import org.tideline.engine.operator.RankField;
import org.tideline.engine.pipeline.PropertyTree;

/** ROW_NUMBER with a limit: a deduplication if it keeps one row by time, and otherwise a Top-N. */
record Ranking(Graph graph, SqlSelect select) {

    private static final int HIGHEST = 10_000;

    /** One entry of ORDER BY. Unless it says otherwise, NULL is the smallest value. */
    private record Sort(SqlNode value, boolean descending, boolean nullIsLargest) {
        static Sort of(SqlNode entry) {
            boolean placesNulls = entry.isA(EnumSet.of(SqlKind.NULLS_FIRST, SqlKind.NULLS_LAST));
            SqlNode directed = placesNulls ? Trees.children(entry).get(0) : entry;
            boolean descending = directed.getKind() == SqlKind.DESCENDING;
            return new Sort(
                    descending ? Trees.children(directed).get(0) : directed,
                    descending,
                    placesNulls && descending == (entry.getKind() == SqlKind.NULLS_FIRST));
        }
    }

    /** Gives the names for the select list, in which the rank is one more. */
    Resolver of(Resolver given, Conditions outer) {
        List<SqlNode> overs = Stream.of(select.getSelectList(), select.getQualify())
                .filter(Objects::nonNull)
                .flatMap(Trees::all)
                .filter(node -> node.getKind() == SqlKind.OVER)
                .toList();
        if (overs.isEmpty() && select.getQualify() == null) {
            return given;
        }
        SqlCall over = theOnly(overs);
        List<String> aliases = Trees.children(select.getSelectList()).stream()
                .filter(item -> SqlUtil.stripAs(item).equals(over))
                .flatMap(item -> Trees.alias(item).stream())
                .toList();
        Predicate<SqlNode> isRank = node -> node.equals(over)
                || (node instanceof SqlIdentifier name && aliases.contains(name.names.get(name.names.size() - 1)));
        Conditions qualify = new Conditions(Trees.conjuncts(select.getQualify()));
        long limit = (select.getQualify() == null ? outer : qualify)
                .takeLimit(isRank)
                .orElseThrow(() -> graph.text().error(over, "rank.unlimited"));
        if (limit < 1 || limit > HIGHEST) {
            throw graph.text().error(over, "rank.limit", limit, HIGHEST);
        }
        Resolver names = ranked(withRoom(given, over), over.operand(1), limit);
        Relation kept = graph.filter(names.relation(), qualify.remaining(), knowing(names, isRank));
        return knowing(names.at(kept), over::equals);
    }

    private SqlCall theOnly(List<SqlNode> overs) {
        for (SqlNode over : overs) {
            List<SqlNode> parts = Trees.children(over);
            if (!Trees.operator(parts.get(0)).equals("ROW_NUMBER")) {
                throw graph.text().unsupported(over, Trees.operator(parts.get(0)) + " OVER");
            }
            if (!(parts.get(1) instanceof SqlWindow window)
                    || window.getOrderList().isEmpty()
                    || window.getLowerBound() != null) {
                throw graph.text().error(over, "rank.unlimited");
            }
        }
        if (overs.size() != 1) {
            throw graph.text().error(overs.isEmpty() ? select : overs.get(1), "rank.notOne");
        }
        return (SqlCall) overs.get(0);
    }

    private Resolver knowing(Resolver names, Predicate<SqlNode> isRank) {
        int last = names.relation().columns().size();
        return new Resolver(
                graph,
                names.relation().plus(Column.hidden("", RankField.NAME, Role.PLAIN)),
                node -> isRank.test(node)
                        ? OptionalInt.of(last)
                        : names.computed().apply(node));
    }

    /** Assigns any windows, and frees the names that a Top-N gives a meaning to. */
    private Resolver withRoom(Resolver names, SqlNode place) {
        Relation rows = new Windows(graph).assigned(names.relation());
        return names.at(graph.vacating(rows, List.of(RankField.NAME), place));
    }

    private Resolver ranked(Resolver names, SqlWindow over, long limit) {
        List<SqlNode> partition = Trees.children(over.getPartitionList());
        List<Sort> sorts =
                Trees.children(over.getOrderList()).stream().map(Sort::of).toList();
        if (partition.stream().map(names::role).toList().containsAll(List.of(Role.WINDOW_START, Role.WINDOW_END))) {
            return ofWindows(names, over, sorts, limit);
        }
        Role order = names.role(sorts.get(0).value);
        boolean byTime = order.isEventTime() || order == Role.PROCESSING_TIME;
        if (limit == 1
                && sorts.size() == 1
                && byTime
                && !graph.shape(names.relation()).retracting()) {
            return deduplicated(names, over, sorts.get(0));
        }
        Relation keyed = keyed(names, partition, false, over);
        return names.at(graph.then(keyed, "top-n", topN(names, sorts, limit).with("perWindow", false), over)
                .outsideWindows());
    }

    private Resolver ofWindows(Resolver given, SqlWindow over, List<Sort> sorts, long limit) {
        List<SqlNode> partition = Trees.children(over.getPartitionList());
        Map<String, String> bounds = new LinkedHashMap<>();
        partition.stream()
                .flatMap(key -> given.column(key).stream())
                .filter(column -> column.role() == Role.WINDOW_START || column.role() == Role.WINDOW_END)
                .forEach(column -> bounds.put(Windows.columnFor(column.role()).field(), column.field()));
        bounds.entrySet().removeIf(bound -> bound.getKey().equals(bound.getValue()));
        Resolver vacated = given.at(graph.vacating(given.relation(), List.copyOf(bounds.keySet()), over));
        bounds.replaceAll((name, field) -> Spelling.inExpression(vacated.relation()
                .columns()
                .get(given.relation().columns().stream()
                        .map(Column::field)
                        .toList()
                        .indexOf(field))
                .field()));
        Resolver names = vacated.at(graph.map(vacated.relation(), bounds, List.of(), over));
        Relation keyed = keyed(
                names,
                partition.stream().filter(key -> !names.role(key).isOfWindow()).toList(),
                false,
                over);
        // Flink's window deduplication takes the last to arrive among the latest rows.
        boolean keepsLast = limit == 1
                && sorts.size() == 1
                && sorts.get(0).descending
                && names.role(sorts.get(0).value).isEventTime();
        return names.at(
                graph.then(keyed, "top-n", topN(names, sorts, limit).with("ties", keepsLast ? "last" : null), over)
                        .delayed());
    }

    private Resolver deduplicated(Resolver names, SqlWindow over, Sort sort) {
        Column time = names.column(sort.value).orElseThrow();
        boolean inEventTime = time.role().isEventTime();
        Relation rows = inEventTime
                ? graph.timedBy(names.relation(), time, over)
                : names.relation().outsideWindows();
        List<String> ends = inEventTime ? List.of("earliest", "latest") : List.of("first", "last");
        Relation keyed = keyed(names.at(rows), Trees.children(over.getPartitionList()), true, over);
        Relation kept = graph.then(
                keyed, "deduplicate", PropertyTree.EMPTY.with("keep", ends.get(sort.descending ? 1 : 0)), over);
        return names.at(graph.map(kept, Map.of(RankField.NAME, "1"), List.of(), over));
    }

    private static Relation keyed(Resolver names, List<SqlNode> partition, boolean needsKey, SqlNode place) {
        KeyFields key = new KeyFields(names);
        partition.forEach(node -> key.add(node, "key"));
        return key.keyed(needsKey, place);
    }

    private static PropertyTree topN(Resolver names, List<Sort> sorts, long limit) {
        List<PropertyTree> criteria = new ArrayList<>();
        for (Sort sort : sorts) {
            String sql = names.sql(sort.value);
            for (String by : sort.nullIsLargest ? List.of("(" + sql + ") IS NULL", sql) : List.of(sql)) {
                criteria.add(PropertyTree.EMPTY.with("by", by).with("descending", sort.descending));
            }
        }
        return criteria.get(0)
                .with("n", limit)
                .with(
                        "thenBy",
                        criteria.size() == 1
                                ? null
                                : criteria.stream()
                                        .skip(1)
                                        .map(PropertyTree::members)
                                        .toList());
    }
}
