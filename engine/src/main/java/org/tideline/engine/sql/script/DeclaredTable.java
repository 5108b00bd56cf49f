package org.tideline.engine.sql.script;

import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlUtil;
import org.apache.flink.sql.parser.ddl.SqlTableColumn;
import org.apache.flink.sql.parser.ddl.SqlWatermark;
import org.apache.flink.sql.parser.ddl.table.SqlCreateTable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.sql.Spelling;
import org.tideline.engine.sql.SqlText;
import org.tideline.engine.sql.Trees;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A CREATE TABLE, as the nodes that read it or the sink that stands for it. */
final class DeclaredTable {
    private static final Texts TEXTS = Texts.of(DeclaredTable.class);

    private final SqlCreateTable table;
    private final SqlText text;
    private final List<SqlTableColumn> columns;
    private final List<Object> rows = new ArrayList<>();

    DeclaredTable(SqlCreateTable table, SqlText text) {
        this.table = table;
        this.text = text;
        columns = Trees.children(table.getColumnList()).stream()
                .map(SqlTableColumn.class::cast)
                .toList();
    }

    String name() {
        return Trees.name(table.getName());
    }

    /** Those that an INSERT fills. */
    List<String> storedColumns() {
        return columns.stream()
                .filter(column -> formula(column).isEmpty()
                        && !(column instanceof SqlTableColumn.SqlMetadataColumn metadata && metadata.isVirtual()))
                .map(DeclaredTable::nameOf)
                .toList();
    }

    /** One row of VALUES. */
    void addRow(List<String> names, SqlNode row) {
        List<SqlNode> values = Trees.children(row);
        if (isFile() || values.size() != names.size()) {
            throw text.error(
                    row,
                    isFile()
                            ? TEXTS.message("values.inFile")
                            : TEXTS.message("values.count", values.size(), names.size()));
        }
        Map<String, @Nullable Object> event = new LinkedHashMap<>();
        IntStream.range(0, names.size()).forEach(index -> event.put(names.get(index), constant(values.get(index))));
        rows.add(event);
    }

    /** The query that gives the table's columns in order, if its source's fields may be others. */
    Optional<String> view() {
        if (!isFile() && columns.stream().allMatch(column -> formula(column).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(columns.stream()
                .map(column -> formula(column)
                                .filter(unused -> !isEventTime(column))
                                .map(formula -> formula + " AS ")
                                .orElse("")
                        + Spelling.inQuery(nameOf(column)))
                .collect(Collectors.joining(", ", "SELECT ", " FROM " + Spelling.inQuery(name()))));
    }

    /** The last node has the table's name. There are several only if the event time is computed. */
    List<Node> source(UnaryOperator<String> freeId, Consumer<Message> notes) {
        PropertyTree properties =
                (isFile() ? fileProperties() : PropertyTree.EMPTY.with("rows", rows)).with("columns", types(notes));
        Node source = new Node(name(), isFile() ? "file-source" : "inline-source", properties);
        if (!isFile()) {
            Message note =
                    TEXTS.message("connector.replaced", name(), Hints.excerpt(option("connector", "")), rows.size());
            notes.accept(note);
        }
        Node untimed = source.withProperty("watermark.strategy", "none");
        if (table.getWatermark().isEmpty()) {
            return List.of(untimed);
        }
        SqlWatermark watermark = table.getWatermark().get();
        SqlTableColumn time = columns.stream()
                .filter(this::isEventTime)
                .findFirst()
                .orElseThrow(() -> text.error(
                        watermark,
                        TEXTS.message("watermark.noColumn", text.quote(watermark.getEventTimeColumnName()))));
        if (formula(time).isEmpty()) {
            return List.of(timed(source, nameOf(time), watermark));
        }
        Node events = untimed.withId(freeId.apply(name() + "-source"));
        Node map = after(events, freeId.apply(name() + "-time"), "map")
                .withProperty("set", Map.of(nameOf(time), formula(time).orElseThrow()));
        return List.of(
                events,
                map,
                timed(after(map, name(), "assign-watermarks"), Spelling.inExpression(nameOf(time)), watermark));
    }

    Node sink(Consumer<Message> notes) {
        boolean writes =
                isFile() && path().matches(option("format", "").equals("csv") ? "(?i).*\\.csv" : "(?i).*\\.jsonl");
        if (!writes && !option("connector", "").equals("print")) {
            notes.accept(TEXTS.message("sink.replaced", name()));
        }
        return new Node(name(), "sink", PropertyTree.EMPTY.with("path", writes ? path() : null));
    }

    /** SQL's watermark is the largest value of its expression, a millisecond later than a bounded strategy's. */
    private Node timed(Node node, String time, SqlWatermark watermark) {
        SqlNode strategy = watermark.getWatermarkStrategy();
        boolean delayed = strategy.getKind() == SqlKind.MINUS;
        if (!((delayed ? Trees.children(strategy).get(0) : strategy) instanceof SqlIdentifier base)
                || !base.names.equals(watermark.getEventTimeColumnName().names)) {
            throw text.error(strategy, TEXTS.message("watermark.unsupported", text.quote(strategy)));
        }
        long delay = delayed ? text.milliseconds(Trees.children(strategy).get(1)) : 0;
        return node.withProperty("eventTime", time)
                .withProperty("watermark.strategy", "custom")
                .withProperty("watermark.delay", String.valueOf(delay));
    }

    private PropertyTree fileProperties() {
        String format = option("format", "");
        if (path().isEmpty()
                || path().matches("\\w{2,}://.*")
                || !List.of("csv", "json").contains(format)) {
            throw text.error(table.getName(), TEXTS.message("file.unusable", name()));
        }
        return PropertyTree.EMPTY
                .with("path", path())
                .with("fileFormat", format.equals("csv") ? "csv" : "jsonl")
                .with("delimiter", table.getProperties().get("csv.field-delimiter"));
    }

    private Map<String, String> types(Consumer<Message> notes) {
        Map<String, String> types = new LinkedHashMap<>();
        for (SqlTableColumn column : columns) {
            for (SqlNode part : Trees.children(column)) {
                if (part instanceof SqlDataTypeSpec type) {
                    String declared = Trees.name(type.getTypeName()).toUpperCase(Locale.ROOT);
                    scalarOf(column, declared).ifPresent(scalar -> types.put(nameOf(column), scalar.name()));
                    if (declared.equals("DECIMAL")) {
                        notes.accept(TEXTS.message("type.decimal", nameOf(column)));
                    }
                }
            }
        }
        return types;
    }

    /** Empty for a ROW or an ARRAY in a JSON file, whose type the source works out. */
    private Optional<Type.Scalar> scalarOf(SqlTableColumn column, String declared) {
        Optional<Type.Scalar> type = switch (declared) {
            case "TINYINT", "SMALLINT" -> Optional.of(Type.Scalar.BIGINT);
            case "DECIMAL", "REAL" -> Optional.of(Type.Scalar.DOUBLE);
            case "CHAR" -> Optional.of(Type.Scalar.STRING);
            case "DATE", "TIMESTAMP_LTZ", "TIMESTAMP_WITH_LOCAL_TIME_ZONE" -> Optional.of(Type.Scalar.TIMESTAMP);
            default -> Type.Scalar.named(declared);
        };
        boolean nestedJson = List.of("ROW", "ARRAY").contains(declared)
                && isFile()
                && option("format", "").equals("json");
        if (type.isEmpty() && !nestedJson) {
            throw text.error(column.getName(), TEXTS.message("type.unsupported", nameOf(column), declared));
        }
        return type;
    }

    private @Nullable Object constant(SqlNode node) {
        if (SqlUtil.isNullLiteral(node, false)) {
            return null;
        }
        Object value = text.blame(node, () -> Optional.ofNullable(Expressions.constant(text.text(node))))
                .orElse(null);
        return value instanceof Instant ? value.toString() : value;
    }

    private Optional<String> formula(SqlTableColumn column) {
        return column instanceof SqlTableColumn.SqlComputedColumn computed
                ? Optional.of(text.text(computed.getExpr()))
                : Optional.empty();
    }

    private boolean isEventTime(SqlTableColumn column) {
        return table.getWatermark()
                .filter(watermark ->
                        Trees.name(watermark.getEventTimeColumnName()).equals(nameOf(column)))
                .isPresent();
    }

    private boolean isFile() {
        return option("connector", "").equals("filesystem");
    }

    private String path() {
        return option("path", "").replaceFirst("^file:(//)?", "");
    }

    private String option(String key, String otherwise) {
        return table.getProperties().getOrDefault(key, otherwise);
    }

    private static String nameOf(SqlTableColumn column) {
        return Trees.name(column.getName());
    }

    private static Node after(Node input, String id, String type) {
        return new Node(id, type, PropertyTree.EMPTY).withInputs(List.of(new Port(input.id(), Port.MAIN)));
    }
}
