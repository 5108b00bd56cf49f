package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;

/** The clauses of one SELECT after its FROM, in the order in which SQL applies them. */
record Selection(Graph graph, SqlSelect select) {
    /** {@code outer} is the WHERE of the query that reads this one. */
    Relation of(Relation from, List<SqlNode> where, Conditions outer) {
        if (!Trees.children(select.getWindowList()).isEmpty()) {
            throw graph.text().unsupported(select.getWindowList(), "WINDOW");
        }
        Windows windows = new Windows(graph);
        Relation rows = windows.assignedIfRead(withClock(from, where), where);
        rows = graph.filter(rows, where, new Resolver(graph, rows));
        List<SqlNode> items = items(rows);
        List<SqlNode> results = Stream.concat(items.stream(), Stream.of(select.getHaving(), select.getQualify()))
                .filter(Objects::nonNull)
                .toList();
        Resolver names = new Resolver(graph, rows);
        if (select.getGroup() != null
                || select.getHaving() != null
                || !AggregateCalls.in(results).isEmpty()) {
            names = new Grouping(graph, select, results).of(rows, Trees.children(select.getGroup()));
            names = names.at(graph.filter(names.relation(), Trees.conjuncts(select.getHaving()), names));
        }
        Relation projected = Projection.of(new Ranking(graph, select).of(names, outer), items, select.getSelectList());
        return select.isDistinct() ? Grouping.distinct(graph, projected, select) : projected;
    }

    private Relation withClock(Relation from, List<SqlNode> where) {
        boolean asked = Stream.concat(
                        where.stream(), Stream.of(select.getSelectList(), select.getGroup(), select.getQualify()))
                .filter(Objects::nonNull)
                .flatMap(Trees::all)
                .anyMatch(node -> Trees.operator(node).equals("PROCTIME"));
        if (!asked) {
            return from;
        }
        String field = Spelling.free("proctime", graph.fields(from));
        return graph.then(from, "retime", PropertyTree.EMPTY.with("clockAs", field), select)
                .plus(Column.hidden(Resolver.CLOCK, field, Role.PROCESSING_TIME));
    }

    /** The select list, with a name for each column that a star stands for. */
    private List<SqlNode> items(Relation from) {
        List<SqlNode> items = new ArrayList<>();
        for (SqlNode item : Trees.children(select.getSelectList())) {
            if (item instanceof SqlIdentifier star && star.isStar()) {
                starred(star, from)
                        .forEach(column -> items.add(new SqlIdentifier(
                                column.table().isEmpty()
                                        ? List.of(column.name())
                                        : List.of(column.table(), column.name()),
                                star.getParserPosition())));
            } else {
                items.add(item);
            }
        }
        return items;
    }

    private List<Column> starred(SqlIdentifier star, Relation from) {
        if (star.names.size() == 1) {
            return from.visible();
        }
        String table = Trees.name(star.skipLast(1));
        List<Column> columns = Spelling.matching(table, from.visible(), Column::table);
        if (columns.isEmpty()) {
            List<String> known = from.columns().stream()
                    .map(Column::table)
                    .filter(name -> !name.isEmpty())
                    .distinct()
                    .toList();
            throw graph.text().error(star, "table.unknown", Hints.excerpt(table), Hints.nearest(table, known));
        }
        return columns;
    }
}
