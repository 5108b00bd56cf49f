package org.tideline.engine.sql;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.time.Durations;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.engine.windowing.WindowShape;

/** TUMBLE, HOP, CUMULATE and SESSION, as table functions and in the older GROUP BY. */
record Windows(Graph graph) {

    static final List<String> FIELDS = List.of(WindowFields.START, WindowFields.END, Windowing.TIME);

    private static final List<Column> COLUMNS = List.of(
            new Column(WindowFields.START, WindowFields.START, Role.WINDOW_START),
            new Column(WindowFields.END, WindowFields.END, Role.WINDOW_END),
            new Column(Windowing.TIME, Windowing.TIME, Role.WINDOW_TIME));
    private static final Map<String, Kind> KINDS = Map.of(
            "TUMBLE", new Kind("tumbling", List.of("SIZE", "OFFSET"), 1),
            "HOP", new Kind("sliding", List.of("SLIDE", "SIZE", "OFFSET"), 2),
            "CUMULATE", new Kind("cumulate", List.of("STEP", "SIZE", "OFFSET"), 2),
            "SESSION", new Kind("session", List.of("GAP"), 1));

    /** The intervals are named as SQL's arguments, which is also how a window node names them. */
    private record Kind(String name, List<String> intervals, int needed) {}

    static boolean isWindow(SqlNode call) {
        return KINDS.containsKey(Trees.operator(call));
    }

    /** The column that holds this part of a window, once a node has assigned it. */
    static Column columnFor(Role role) {
        return COLUMNS.stream()
                .filter(column -> column.role() == role)
                .findFirst()
                .orElseThrow();
    }

    /** A table function. No node assigns its windows yet. */
    Relation table(SqlNode call, Function<SqlNode, Relation> tables) {
        List<SqlNode> arguments = inOrder(call);
        boolean partitioned = arguments.get(0).getKind() == SqlKind.SET_SEMANTICS_TABLE;
        List<SqlNode> data = partitioned ? Trees.children(arguments.get(0)) : arguments.subList(0, 1);
        List<SqlNode> time = Trees.children(arguments.get(1));
        if (!Trees.operator(arguments.get(1)).equals("DESCRIPTOR")
                || time.size() != 1
                || (partitioned
                        && (!Trees.operator(call).equals("SESSION")
                                || !Trees.children(data.get(2)).isEmpty()))) {
            throw misused(call);
        }
        Relation input = assigned(tables.apply(data.get(0)));
        for (Column column : input.columns()) {
            if (FIELDS.contains(column.name())) {
                throw graph.text().error(data.get(0), "window.columnTaken", column.name());
            }
        }
        Resolver names = new Resolver(graph, input);
        List<String> partition = Trees.children(partitioned ? data.get(1) : null).stream()
                .map(key -> names.column(key)
                        .orElseThrow(() -> key instanceof SqlIdentifier name ? names.unknown(name) : misused(call))
                        .field())
                .toList();
        Relation windowed = awaiting(input, call, time.get(0), arguments.subList(2, arguments.size()), partition);
        return windowed.with(
                Stream.concat(windowed.columns().stream(), COLUMNS.stream()).toList());
    }

    /** A call in GROUP BY. */
    Relation group(Relation input, SqlNode call) {
        List<SqlNode> arguments = Trees.children(call);
        if (Trees.operator(call).equals("CUMULATE") || arguments.size() != 1 + kindOf(call).needed) {
            throw graph.text().error(call, "window.groupUsage");
        }
        return awaiting(assigned(input), call, arguments.get(0), arguments.subList(1, arguments.size()), List.of());
    }

    /** Gives each row its windows, if they are pending and these expressions read them. */
    Relation assignedIfRead(Relation input, List<SqlNode> expressions) {
        Resolver names = new Resolver(graph, input);
        return expressions.stream()
                        .flatMap(node -> names.columnsIn(node).stream())
                        .anyMatch(input::isPending)
                ? assigned(input)
                : input;
    }

    /** Gives each row its windows, if they are pending. */
    Relation assigned(Relation input) {
        if (input.pending() == null) {
            return input;
        }
        SqlNode place = input.pending().place();
        Relation rows = graph.vacating(input, FIELDS, place);
        Windowing windows = requireNonNull(rows.pending());
        if (windows.isSession()) {
            rows = graph.keyed(rows, windows.partition(), false, place).delayed();
        }
        return finished(
                graph.then(rows, "window", windows.properties().with("output", "rows"), place)
                        .withEach(column -> input.isPending(column)
                                ? column.in(columnFor(column.role()).field())
                                : column),
                windows);
    }

    /** Completes the output of a node that has assigned these windows. */
    Relation finished(Relation output, Windowing windows) {
        Relation done = output.awaiting(null);
        if (done.columns().stream().anyMatch(column -> column.role() == Role.WINDOW_TIME)) {
            boolean shadowed = graph.fields(done).stream().anyMatch(Scope.ROW_TIME::equalsIgnoreCase);
            String time = shadowed ? WindowFields.END + " - INTERVAL '0.001' SECOND" : Scope.ROW_TIME;
            done = graph.map(done, Map.of(Windowing.TIME, time), List.of(), windows.place());
        }
        // No watermark says when a window in processing time is complete.
        return windows.isInEventTime()
                ? done
                : done.withEach(column -> column.role().isOfWindow() ? column.as(Role.PLAIN) : column);
    }

    private Relation awaiting(
            Relation input, SqlNode call, SqlNode time, List<SqlNode> intervals, List<String> partition) {
        Kind kind = kindOf(call);
        PropertyTree properties = PropertyTree.EMPTY.with(WindowShape.KIND.path(), kind.name);
        for (int index = 0; index < intervals.size(); index++) {
            String name = kind.intervals.get(index);
            long millis = graph.text().milliseconds(intervals.get(index));
            if (name.equals("OFFSET") && kind.name.equals("sliding")) {
                // SQL takes an offset longer than the slide, and whole slides change nothing.
                millis %= graph.text().milliseconds(intervals.get(0));
            } else if (!name.equals("OFFSET") && millis <= 0) {
                throw graph.text()
                        .error(
                                intervals.get(index),
                                "interval.notPositive",
                                graph.text().quote(intervals.get(index)));
            }
            properties = properties.with("window." + name.toLowerCase(Locale.ROOT), Durations.format(millis));
        }
        Column column = timeColumn(input, time);
        return column.role().isEventTime()
                ? graph.timedBy(input, column, time).awaiting(new Windowing(properties, partition, call))
                : input.outsideWindows()
                        .awaiting(new Windowing(properties.with("time", "processing"), partition, call));
    }

    private Column timeColumn(Relation input, SqlNode time) {
        Resolver names = new Resolver(graph, input);
        Predicate<Column> isTime = column -> column.role().isEventTime() || column.role() == Role.PROCESSING_TIME;
        if (time instanceof SqlIdentifier name && !names.knowsAllIn(name)) {
            throw names.unknown(name);
        }
        return names.column(time)
                .filter(isTime)
                .orElseThrow(() -> input.columns().stream()
                        .filter(isTime)
                        .findFirst()
                        .map(other -> graph.text()
                                .error(time, "time.other", graph.text().quote(time), other.name()))
                        .orElseGet(() -> graph.text()
                                .error(time, "time.none", graph.text().quote(time))));
    }

    /** The arguments, which may be given by name. */
    private List<SqlNode> inOrder(SqlNode call) {
        Kind kind = kindOf(call);
        List<String> names = Stream.concat(Stream.of("DATA", "TIMECOL"), kind.intervals.stream())
                .toList();
        List<SqlNode> given = Trees.children(call);
        NavigableMap<Integer, SqlNode> ordered = new TreeMap<>();
        for (int index = 0; index < given.size(); index++) {
            List<SqlNode> parts = Trees.children(given.get(index));
            boolean named = given.get(index).getKind() == SqlKind.ARGUMENT_ASSIGNMENT;
            ordered.put(
                    named
                            ? names.indexOf(
                                    Trees.name((SqlIdentifier) parts.get(1)).toUpperCase(Locale.ROOT))
                            : index,
                    named ? parts.get(0) : given.get(index));
        }
        if (given.size() < 2 + kind.needed
                || given.size() > names.size()
                || ordered.subMap(0, given.size()).size() != given.size()) {
            throw misused(call);
        }
        return List.copyOf(ordered.values());
    }

    private static Kind kindOf(SqlNode call) {
        return requireNonNull(KINDS.get(Trees.operator(call)));
    }

    private ExpressionException misused(SqlNode call) {
        return graph.text().error(call, "window.usage." + kindOf(call).name);
    }
}
