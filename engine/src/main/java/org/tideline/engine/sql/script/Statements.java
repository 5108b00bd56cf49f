package org.tideline.engine.sql.script;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlSelect;
import org.apache.calcite.sql.SqlWith;
import org.apache.flink.sql.parser.ddl.SqlSet;
import org.apache.flink.sql.parser.ddl.table.SqlCreateTable;
import org.apache.flink.sql.parser.ddl.view.SqlCreateView;
import org.apache.flink.sql.parser.dml.RichSqlInsert;
import org.apache.flink.sql.parser.dml.SqlBeginStatementSet;
import org.apache.flink.sql.parser.dml.SqlEndStatementSet;
import org.apache.flink.sql.parser.dml.SqlExecute;
import org.apache.flink.sql.parser.dml.SqlStatementSet;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.sql.QueryType;
import org.tideline.engine.sql.Spelling;
import org.tideline.engine.sql.SqlText;
import org.tideline.engine.sql.TableNames;
import org.tideline.engine.sql.Trees;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Reads a script's statements in order. Each INSERT and SELECT becomes a sql node with a sink. */
final class Statements {
    private static final Texts TEXTS = Texts.of(Statements.class);

    private final SqlText text;
    private final Map<String, DeclaredTable> tables = new LinkedHashMap<>();
    private final Map<String, SqlCreateView> views = new LinkedHashMap<>();
    private final Set<String> read = new HashSet<>();
    private final Set<String> written = new HashSet<>();
    private final List<Node> queries = new ArrayList<>();
    private final List<Message> notes = new ArrayList<>();
    private final List<Result> results = new ArrayList<>();

    /** A query, and the table that it fills unless it is a plain SELECT. */
    private record Result(SqlNode query, @Nullable DeclaredTable target, List<String> columns) {}

    Statements(SqlText text) {
        this.text = text;
    }

    Script read() {
        text.statements().forEach(this::take);
        results.forEach(this::addNodes);
        List<Node> nodes = new ArrayList<>();
        for (DeclaredTable table : tables.values()) {
            if (read.contains(table.name()) || !written.contains(table.name())) {
                nodes.addAll(table.source(this::freeId, notes::add));
            }
        }
        nodes.addAll(queries);
        return new Script(Pipeline.EMPTY.withNodes(nodes), List.copyOf(notes));
    }

    private void take(SqlNode statement) {
        if (statement instanceof SqlCreateTable table && table.getClass() == SqlCreateTable.class) {
            tables.put(newName(table.getName()), new DeclaredTable(table, text));
        } else if (statement instanceof SqlCreateView view) {
            views.put(newName(view.getName()), view);
        } else if (statement instanceof RichSqlInsert insert) {
            insert(insert);
        } else if (statement.isA(SqlKind.QUERY)) {
            results.add(new Result(statement, null, List.of()));
        } else if (statement instanceof SqlExecute execute) {
            take(execute.getStatement());
        } else if (statement instanceof SqlStatementSet set) {
            set.getInserts().forEach(this::insert);
        } else if (statement instanceof SqlSet setting && setting.getKey() != null) {
            notes.add(TEXTS.message("set.ignored", Hints.excerpt(setting.getKeyString())));
        } else if (!(statement instanceof SqlBeginStatementSet || statement instanceof SqlEndStatementSet)) {
            throw text.unsupported(
                    statement,
                    statement instanceof SqlCreateTable ? "CREATE TABLE … AS / LIKE" : Trees.operator(statement));
        }
    }

    private String newName(SqlIdentifier identifier) {
        String name = Trees.name(identifier);
        if (name.contains(".") || tables.containsKey(name) || views.containsKey(name)) {
            throw text.error(
                    identifier,
                    TEXTS.message(name.contains(".") ? "name.qualified" : "name.twice", Hints.excerpt(name)));
        }
        return name;
    }

    private void insert(RichSqlInsert insert) {
        String name = Trees.name((SqlIdentifier) insert.getTargetTableID());
        DeclaredTable target = tables.get(name);
        if (target == null) {
            throw text.error(
                    insert.getTargetTableID(),
                    TEXTS.message("target.unknown", Hints.excerpt(name), Hints.nearest(name, tables.keySet())));
        }
        if (!insert.getStaticPartitions().isEmpty()) {
            throw text.unsupported(insert, "INSERT … PARTITION");
        }
        List<String> columns =
                insert.getTargetColumnList() == null ? target.storedColumns() : namesIn(insert.getTargetColumnList());
        if (insert.getSource().getKind() == SqlKind.VALUES) {
            Trees.children(insert.getSource()).forEach(row -> target.addRow(columns, row));
        } else {
            written.add(name);
            results.add(new Result(insert.getSource(), target, columns));
        }
    }

    private void addNodes(Result result) {
        Set<String> used = new HashSet<>();
        collectNames(result.query, used);
        List<DeclaredTable> inputs = tables.values().stream()
                .filter(table -> used.contains(table.name()))
                .toList();
        List<String> definitions = new ArrayList<>();
        for (DeclaredTable input : inputs) {
            if (written.contains(input.name())) {
                throw text.error(result.query, TEXTS.message("table.readAndWritten", input.name()));
            }
            read.add(input.name());
            input.view().ifPresent(view -> definitions.add(definition(input.name(), List.of(), view)));
        }
        views.forEach((name, view) -> {
            if (used.contains(name)) {
                definitions.add(definition(name, namesIn(view.getFieldList()), text.text(view.getQuery())));
            }
        });
        String id = freeId(result.target == null ? "query" : result.target.name() + "-query");
        queries.add(new Node(
                        id, QueryType.TYPE, PropertyTree.EMPTY.with(QueryType.QUERY.path(), query(result, definitions)))
                .withInputs(inputs.stream()
                        .map(input -> new Port(input.name(), Port.MAIN))
                        .toList()));
        Node sink = result.target == null
                ? new Node(freeId("result"), "sink", PropertyTree.EMPTY)
                : result.target.sink(notes::add);
        boolean again = queries.stream().anyMatch(node -> node.id().equals(sink.id()));
        queries.add(sink.withId(again ? freeId(sink.id()) : sink.id()).withInputs(List.of(new Port(id, Port.MAIN))));
    }

    /** Views go into WITH, where windows and time attributes pass through them as they do in Flink. */
    private String query(Result result, List<String> definitions) {
        String query = text.text(result.query);
        if (result.target != null && !result.columns.equals(columnsOf(result.query))) {
            definitions.add(definition(result.target.name(), result.columns, query));
            query = "SELECT * FROM " + Spelling.inQuery(result.target.name());
        } else if (!definitions.isEmpty() && result.query instanceof SqlWith with) {
            with.withList.forEach(item -> definitions.add(text.text(requireNonNull(item))));
            query = text.text(with.body);
        }
        return definitions.isEmpty() ? query : "WITH " + String.join(",\n", definitions) + "\n" + query;
    }

    private void collectNames(SqlNode query, Set<String> names) {
        Deque<SqlNode> unread = new ArrayDeque<>(List.of(query));
        while (!unread.isEmpty()) {
            for (SqlIdentifier table : TableNames.in(unread.pop())) {
                SqlCreateView view = views.get(Trees.name(table));
                if (names.add(Trees.name(table)) && view != null) {
                    unread.push(view.getQuery());
                }
            }
        }
    }

    private String freeId(String wanted) {
        return Pipeline.freeId(
                wanted,
                Stream.concat(tables.keySet().stream(), queries.stream().map(Node::id))
                        .toList());
    }

    /** As far as they can be told without planning. */
    private static List<String> columnsOf(SqlNode query) {
        return Trees.children(query instanceof SqlSelect select ? select.getSelectList() : null).stream()
                .map(item -> Trees.columnName(item).orElse(""))
                .toList();
    }

    private static String definition(String name, List<String> columns, String query) {
        String list = columns.stream().map(Spelling::inQuery).collect(Collectors.joining(", ", " (", ")"));
        return Spelling.inQuery(name) + (columns.isEmpty() ? "" : list) + " AS (\n" + query.indent(2) + ")";
    }

    private static List<String> namesIn(SqlNode list) {
        return Trees.children(list).stream()
                .map(name -> Trees.name((SqlIdentifier) name))
                .toList();
    }
}
