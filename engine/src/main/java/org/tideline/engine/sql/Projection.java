package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUtil;
import org.tideline.engine.data.Field;

/** A select list as one map, after which each column is held by a field of its own name. */
final class Projection {
    private final Graph graph;
    private final Relation input;
    private final List<Column> columns = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private final Map<String, String> values = new LinkedHashMap<>();
    private final Map<String, String> moved = new HashMap<>();

    private Projection(Graph graph, Relation input) {
        this.graph = graph;
        this.input = input;
    }

    static Relation of(Resolver given, List<SqlNode> items, SqlNode place) {
        Resolver names = mustAssignWindows(given, items)
                ? given.at(new Windows(given.graph()).assigned(given.relation()))
                : given;
        Projection projection = new Projection(names.graph(), names.relation());
        for (int index = 0; index < items.size(); index++) {
            SqlNode value = SqlUtil.stripAs(items.get(index));
            String name = Trees.columnName(items.get(index)).orElse("EXPR$" + index);
            names.column(value)
                    .ifPresentOrElse(
                            column -> projection.copy(name, column),
                            () -> projection.compute(name, names.sql(value), Role.PLAIN, names.finerType(value)));
        }
        return projection.finish(place);
    }

    /** The visible columns under these names. */
    static Relation named(Graph graph, Relation input, List<String> names, SqlNode place) {
        Projection projection = new Projection(graph, input);
        List<Column> visible = input.visible();
        IntStream.range(0, names.size()).forEach(index -> projection.copy(names.get(index), visible.get(index)));
        return projection.finish(place);
    }

    /** Windows stay pending unless something is computed from them, or a session's partition is left out. */
    private static boolean mustAssignWindows(Resolver names, List<SqlNode> items) {
        Windowing pending = names.relation().pending();
        if (pending == null) {
            return false;
        }
        List<SqlNode> values = items.stream().map(SqlUtil::stripAs).toList();
        return !values.stream()
                        .flatMap(value -> names.column(value).stream())
                        .map(Column::field)
                        .toList()
                        .containsAll(pending.partition())
                || values.stream()
                        .filter(value -> names.column(value).isEmpty())
                        .flatMap(value -> names.columnsIn(value).stream())
                        .anyMatch(names.relation()::isPending);
    }

    private void copy(String name, Column column) {
        if (input.isPending(column)) {
            columns.add(new Column(unique(name), column.field(), column.role()));
        } else {
            moved.put(
                    column.field(),
                    compute(name, Spelling.inExpression(column.field()), column.role(), column.finerType()));
        }
    }

    private String compute(String wanted, String sql, Role role, String finerType) {
        String name = unique(wanted);
        columns.add(new Column(name, name, role).typed(finerType));
        values.put(name, sql);
        return name;
    }

    /** Flink numbers a repeated name from 0. */
    private String unique(String wanted) {
        String name = wanted;
        for (int number = 0; !names.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    private Relation finish(SqlNode place) {
        // A map would overwrite a field whose name differs only in case, unless it sets that too.
        Map<String, Long> spellings =
                values.keySet().stream().collect(Collectors.groupingBy(Field::loose, Collectors.counting()));
        Map<String, String> set = new LinkedHashMap<>(values);
        set.entrySet()
                .removeIf(value -> value.getKey().equals(moved.get(value.getKey()))
                        && spellings.getOrDefault(Field.loose(value.getKey()), 0L) == 1);
        return graph.map(input, set, List.copyOf(values.keySet()), place)
                .with(List.copyOf(columns))
                .withPartitionIn(moved);
    }
}
