package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlJoin;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.calcite.sql.SqlWithItem;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Steps;
import org.tideline.engine.text.Hints;

/** Translates a query and the tables that it reads, each into the steps that give its rows. */
final class Queries {
    static final int LONGEST = 20_000;
    private static final int DEEPEST = 50;

    private final Graph graph;
    private final SqlText text;
    private final Windows windows;
    private final Map<Object, Relation> translated = new HashMap<>();
    private int depth;

    /** A query that WITH names, and those that it can see. */
    private record Named(SqlWithItem item, List<Named> earlier) {}

    private Queries(Graph graph) {
        this.graph = graph;
        text = graph.text();
        windows = new Windows(graph);
    }

    /** Adds at least one step, and gives the output of the last. */
    static Port translate(String sql, Steps steps) {
        SqlText text = new SqlText(sql, LONGEST);
        List<SqlNode> statements = text.statements();
        SqlNode query = statements.get(statements.size() - 1);
        if (statements.size() > 1 || !query.isA(SqlKind.QUERY)) {
            throw text.error(statements.get(0), "query.notOne");
        }
        Queries queries = new Queries(new Graph(text, steps));
        Port result = queries.finished(queries.table(query, List.of(), new Conditions(List.of())), query)
                .port();
        return steps.inputs().contains(result) ? steps.add("map", List.of(result), PropertyTree.EMPTY) : result;
    }

    /** As when Flink turns a table into a stream, its only event-time column becomes the time of the rows. */
    private Relation finished(Relation relation, SqlNode place) {
        Relation result = Projection.named(
                graph,
                windows.assigned(relation),
                relation.visible().stream().map(Column::name).toList(),
                place);
        List<Column> times = result.columns().stream()
                .filter(column -> column.role().isEventTime())
                .toList();
        return times.size() == 1 ? graph.timedBy(result, times.get(0), place) : result;
    }

    /** The conditions are those of the WHERE that reads this table. A join or a ranking takes those that it needs. */
    private Relation table(SqlNode node, List<Named> scope, Conditions conditions) {
        Function<SqlNode, Relation> alone = part -> table(part, scope, new Conditions(List.of()));
        List<SqlNode> parts = Trees.children(node);
        return switch (node.getKind()) {
            case IDENTIFIER -> named((SqlIdentifier) node, scope, conditions);
            case EXPLICIT_TABLE -> table(parts.get(0), scope, conditions);
            case AS ->
                aliased(
                        table(parts.get(0), scope, parts.size() > 2 ? new Conditions(List.of()) : conditions),
                        parts.get(1),
                        parts.subList(2, parts.size()));
            case SELECT -> select((SqlSelect) node, scope, conditions);
            case WITH -> with((SqlWith) node, scope, conditions);
            case UNION -> new Unions(graph).of(node, alone);
            case JOIN ->
                new Joins(graph)
                        .of(
                                (SqlJoin) node,
                                conditions,
                                side -> side instanceof SqlJoin ? table(side, scope, conditions) : alone.apply(side));
            case COLLECTION_TABLE -> {
                if (!Windows.isWindow(parts.get(0))) {
                    throw text.unsupported(node, Trees.operator(parts.get(0)));
                }
                yield windows.table(parts.get(0), alone);
            }
            case ORDER_BY -> throw text.error(node, "orderBy");
            case TABLE_REF -> throw text.unsupported(node, "/*+ … */");
            case SNAPSHOT -> throw text.unsupported(node, "FOR SYSTEM_TIME AS OF");
            default -> throw text.unsupported(node, node instanceof SqlCall ? Trees.operator(node) : text.quote(node));
        };
    }

    private Relation select(SqlSelect select, List<Named> scope, Conditions outer) {
        if (select.getFrom() == null) {
            throw text.error(select, "from.missing");
        }
        if (++depth > DEEPEST) {
            throw text.error(select, "limit.nesting", DEEPEST);
        }
        Conditions where = new Conditions(Trees.conjuncts(select.getWhere()));
        Relation from = table(select.getFrom(), scope, where);
        depth--;
        return new Selection(graph, select).of(from, where.remaining(), outer);
    }

    private Relation with(SqlWith with, List<Named> outer, Conditions conditions) {
        List<Named> scope = new ArrayList<>(outer);
        for (SqlNode item : Trees.children(with.withList)) {
            scope.add(0, new Named((SqlWithItem) item, List.copyOf(scope)));
        }
        return table(with.body, scope, conditions);
    }

    private Relation named(SqlIdentifier name, List<Named> scope, Conditions conditions) {
        Map<String, Supplier<Relation>> tables = new LinkedHashMap<>();
        scope.forEach(named -> tables.putIfAbsent(Trees.name(named.item.name), () -> once(named, conditions)));
        graph.steps()
                .inputs()
                .forEach(port -> tables.putIfAbsent(
                        port.toString(), () -> translated.computeIfAbsent(port, key -> input(port, name))));
        String written = Trees.name(name);
        Relation found = Spelling.matching(written, tables.entrySet(), Map.Entry::getKey).stream()
                .findFirst()
                .orElseThrow(() -> text.error(
                        name, "table.unknown", Hints.excerpt(written), Hints.nearest(written, tables.keySet())))
                .getValue()
                .get();
        return found.withEach(column -> column.named(name.names.get(name.names.size() - 1), column.name()));
    }

    /** All readers of a named query share its steps, unless it ranks and so depends on the reader's limit. */
    private Relation once(Named named, Conditions conditions) {
        SqlWithItem item = named.item;
        Relation relation = translated.get(item);
        if (relation == null) {
            List<SqlNode> columns = Trees.children(item.columnList);
            Conditions usable = columns.isEmpty() ? conditions : new Conditions(List.of());
            relation = aliased(table(item.query, named.earlier, usable), item.name, columns);
            if (!usable.limitedARanking()) {
                translated.put(item, relation);
            }
        }
        return relation;
    }

    private Relation input(Port port, SqlNode place) {
        StreamShape shape = graph.steps().shapeOf(port);
        Relation input = new Relation(
                port,
                shape.schema().names().stream()
                        .map(name -> new Column(name, name, shape.isTime(name) ? Role.EVENT_TIME : Role.PLAIN))
                        .toList());
        boolean asked = text.tokens().stream()
                .anyMatch(token -> StringUtils.unwrap(token.text(), '`').equalsIgnoreCase(Scope.ROW_TIME));
        if (!asked
                || !shape.timed()
                || FieldPath.find(shape.schema(), Scope.ROW_TIME).isPresent()) {
            return input;
        }
        return graph.map(input, Map.of(Scope.ROW_TIME, Scope.ROW_TIME), List.of(), place)
                .plus(Column.hidden(Scope.ROW_TIME, Scope.ROW_TIME, Role.EVENT_TIME));
    }

    private Relation aliased(Relation relation, SqlNode alias, List<SqlNode> names) {
        String table = Trees.name((SqlIdentifier) alias);
        List<Column> columns = relation.visible();
        if (names.isEmpty()) {
            return relation.withEach(column -> column.named(table, column.name()));
        }
        if (names.size() != columns.size()) {
            throw text.error(alias, "columns.count", names.size(), columns.size());
        }
        return relation.with(IntStream.range(0, names.size())
                .mapToObj(index -> columns.get(index).named(table, Trees.name((SqlIdentifier) names.get(index))))
                .toList());
    }
}
