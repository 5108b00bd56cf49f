package org.tideline.engine.sql;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlUtil;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;

/** GROUP BY: a window node if the groups are windows, and otherwise a running aggregate. */
final class Grouping {
    private static final Map<String, Role> WINDOW_PARTS =
            Map.of("_START", Role.WINDOW_START, "_END", Role.WINDOW_END, "_ROWTIME", Role.WINDOW_TIME);

    private final Graph graph;
    private final Windows windows;
    private final SqlNode place;
    private final List<SqlNode> results;
    private final List<SqlNode> calls;

    /** For the meaning of each key and aggregate, the column that holds it afterwards. */
    private final Map<Object, Column> outputs = new LinkedHashMap<>();

    /** The results are the expressions over the groups. */
    Grouping(Graph graph, SqlNode place, List<SqlNode> results) {
        this.graph = graph;
        this.place = place;
        this.results = results;
        windows = new Windows(graph);
        calls = AggregateCalls.in(results);
    }

    static Relation distinct(Graph graph, Relation input, SqlNode place) {
        List<SqlNode> all = input.visible().stream()
                .<SqlNode>map(column -> new SqlIdentifier(column.name(), place.getParserPosition()))
                .toList();
        return Projection.of(new Grouping(graph, place, all).of(input, all), all, place);
    }

    /** Gives the names for the results. */
    Resolver of(Relation input, List<SqlNode> groupBy) {
        List<SqlNode> keys = new ArrayList<>();
        groupBy.forEach(item -> keys.addAll(
                Trees.operandsOfChain(item, part -> part instanceof SqlNodeList || part.getKind() == SqlKind.ROW)));
        for (SqlNode key : keys) {
            if (key.isA(EnumSet.of(SqlKind.ROLLUP, SqlKind.CUBE, SqlKind.GROUPING_SETS, SqlKind.GROUP_BY_DISTINCT))) {
                throw graph.text().unsupported(key, Trees.operator(key));
            }
        }
        Optional<SqlNode> window = keys.stream().filter(Windows::isWindow).findFirst();
        window.ifPresent(keys::remove);
        return window.isPresent() ? byWindowCall(input, keys, window.get()) : byColumns(input, keys);
    }

    private Resolver byWindowCall(Relation input, List<SqlNode> keys, SqlNode window) {
        Relation rows = graph.vacating(windows.group(input, window), Windows.FIELDS, place);
        Resolver names = new Resolver(graph, rows);
        List<Object> arguments =
                Trees.children(window).stream().map(names::meaning).toList();
        results.stream()
                .flatMap(Trees::all)
                .forEach(node -> WINDOW_PARTS.forEach((suffix, role) -> {
                    if (Trees.operator(node).equals(Trees.operator(window) + suffix)) {
                        if (!arguments.equals(Trees.children(node).stream()
                                .map(names::meaning)
                                .toList())) {
                            throw graph.text()
                                    .error(
                                            node,
                                            "window.otherArguments",
                                            Trees.operator(node),
                                            graph.text().quote(window));
                        }
                        outputs.put(names.meaning(node), Windows.columnFor(role));
                    }
                }));
        return resolver(
                names, aggregate(names, keyFields(names, keys), rows.pending()).outsideWindows());
    }

    private Resolver byColumns(Relation input, List<SqlNode> keys) {
        Relation rows = canAssignWindows(input, keys) ? input : windows.assigned(input);
        if (!areWindows(rows, keys) || mixesSessions(input, keys)) {
            Resolver names = new Resolver(graph, rows);
            return resolver(names, aggregate(names, keyFields(names, keys), null));
        }
        Resolver names = new Resolver(graph, graph.vacating(rows, Windows.FIELDS, place));
        KeyFields key = keyFields(
                names,
                keys.stream().filter(node -> !names.role(node).isOfWindow()).toList());
        for (SqlNode node : keys) {
            Role role = names.role(node);
            if (role == Role.WINDOW_START && rows.pending() == null) {
                outputs.put(names.meaning(node), Windows.columnFor(role).in(key.add(node, "key")));
            } else if (role.isOfWindow()) {
                outputs.put(names.meaning(node), Windows.columnFor(role));
            }
        }
        return resolver(
                names, aggregate(names, key, requireNonNullElse(rows.pending(), Windowing.ofLastMilliseconds(place))));
    }

    /** Flink keeps a running result unless the groups of a session window are exactly its partitions. */
    private boolean mixesSessions(Relation rows, List<SqlNode> keys) {
        Resolver names = new Resolver(graph, rows);
        Windowing pending = rows.pending();
        return pending != null
                && pending.isSession()
                && !keys.stream()
                        .filter(key -> !names.role(key).isOfWindow())
                        .map(key -> names.column(key).map(Column::field).orElse(""))
                        .collect(Collectors.toSet())
                        .equals(Set.copyOf(pending.partition()));
    }

    /** Whether the node that aggregates can also be the one that assigns the pending windows. */
    private boolean canAssignWindows(Relation rows, List<SqlNode> keys) {
        Resolver names = new Resolver(graph, rows);
        List<SqlNode> others =
                keys.stream().filter(key -> !names.role(key).isOfWindow()).toList();
        return rows.pending() != null
                && areWindows(rows, keys)
                && !mixesSessions(rows, keys)
                && Stream.concat(others.stream(), calls.stream())
                        .flatMap(node -> names.columnsIn(node).stream())
                        .noneMatch(rows::isPending);
    }

    private boolean areWindows(Relation rows, List<SqlNode> keys) {
        Resolver names = new Resolver(graph, rows);
        return keys.stream()
                .map(key -> names.role(key))
                .toList()
                .containsAll(List.of(Role.WINDOW_START, Role.WINDOW_END));
    }

    private KeyFields keyFields(Resolver names, List<SqlNode> keys) {
        KeyFields fields = new KeyFields(names);
        for (SqlNode key : keys) {
            outputs.computeIfAbsent(
                    names.meaning(key),
                    meaning -> plain(fields.add(key, aliasOf(key, names).orElse("key")))
                            .typed(names.finerType(key)));
        }
        return fields;
    }

    private Relation aggregate(Resolver names, KeyFields key, @Nullable Windowing window) {
        Relation keyed = key.keyed(false, place);
        List<String> taken = new ArrayList<>(graph.shape(keyed).key());
        taken.addAll(Windows.FIELDS);
        Map<String, String> aggregates = new LinkedHashMap<>();
        for (SqlNode call : calls) {
            outputs.computeIfAbsent(names.meaning(call), meaning -> {
                AggregateCalls.check(call, names);
                String field = Spelling.free(
                        aliasOf(call, names)
                                .orElse(AggregateCalls.function(call).toLowerCase(Locale.ROOT)),
                        taken);
                taken.add(field);
                aggregates.put(field, names.aggregateSql(call));
                return plain(field);
            });
        }
        boolean averages = calls.stream().map(AggregateCalls::function).anyMatch("AVG"::equals);
        PropertyTree properties = (window == null ? PropertyTree.EMPTY : window.properties())
                .with(Aggregation.AGGREGATES.path(), aggregates)
                .with(Aggregation.WHOLE_AVERAGES.path(), averages ? true : null);
        List<Column> columns = List.copyOf(outputs.values());
        if (window == null) {
            return new Relation(graph.add("aggregate", List.of(keyed.port()), properties, place), columns);
        }
        PropertyTree once = properties.with("retract", graph.shape(keyed).retracting() ? false : null);
        return windows.finished(
                new Relation(graph.add("window", List.of(keyed.port()), once, window.place()), columns), window);
    }

    /** In the results, only keys and aggregates have a meaning. */
    private Resolver resolver(Resolver before, Relation groups) {
        List<Object> meanings = List.copyOf(outputs.keySet());
        return new Resolver(graph, groups, node -> {
            int index = meanings.indexOf(before.meaning(node));
            if (index < 0
                    && node instanceof SqlIdentifier name
                    && !name.isStar()
                    && !Trees.name(name).equalsIgnoreCase("PI")) {
                throw before.knowsAllIn(name)
                        ? graph.text().error(name, "column.notGrouped", Hints.excerpt(Trees.name(name)))
                        : before.unknown(name);
            }
            return index < 0 ? OptionalInt.empty() : OptionalInt.of(index);
        });
    }

    private Optional<String> aliasOf(SqlNode expression, Resolver names) {
        Object meaning = names.meaning(expression);
        return results.stream()
                .filter(item -> item.getKind() == SqlKind.AS
                        && names.meaning(SqlUtil.stripAs(item)).equals(meaning))
                .findFirst()
                .flatMap(Trees::alias);
    }

    private static Column plain(String field) {
        return new Column(field, field, Role.PLAIN);
    }
}
