package org.tideline.flink.sql;

import static org.apache.flink.table.api.Expressions.$;

import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.table.api.ApiExpression;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.catalog.Column;
import org.apache.flink.table.types.logical.LogicalType;
import org.apache.flink.table.types.logical.LogicalTypeRoot;
import org.apache.flink.table.types.logical.utils.LogicalTypeChecks;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.flink.node.NodeFailure;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;
import org.tideline.flink.operators.Downstream;
import org.tideline.simulator.flink.Caveat;

/** Each input becomes a table of Flink SQL, which plans and runs the query with no help from Tideline's plan of it. */
public final class QueryTranslation implements Translation {
    private static final Texts TEXTS = Texts.of(QueryTranslation.class);

    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        String query = node.properties().text("query").strip().replaceFirst(";$", "");
        SqlValues values = new SqlValues(node.plan().settings().zone());
        StreamTableEnvironment tables = StreamTableEnvironment.create(node.environment());
        tables.getConfig().setLocalTimeZone(values.zone().equals(ZoneOffset.UTC) ? ZoneId.of("UTC") : values.zone());
        List<Port> ports = node.plan().pipeline().node(spec.id()).orElseThrow().inputs();
        QueryCaveats.note(node, query);
        try {
            for (Port port : new LinkedHashSet<>(ports)) {
                new InputTable(node.plan().shapeOf(port).orElseThrow(), query, values)
                        .register(port, node.inputs().get(ports.indexOf(port)), tables, node);
            }
            return node.ports(rowsOf(tables.sqlQuery(query), tables, values, node));
        } catch (RuntimeException e) {
            // The planner has a class loader of its own, so not all of its exceptions can be named here.
            throw new NodeFailure(spec.id(), TEXTS.message("query.refused", reasonOf(e)));
        }
    }

    /** It is the steps of Tideline's plan that say what a query depends on. */
    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    private static SingleOutputStreamOperator<Row> rowsOf(
            Table result, StreamTableEnvironment tables, SqlValues values, Site node) {
        Spec spec = node.spec();
        List<Column> columns = wanted(
                result.getResolvedSchema().getColumns(), spec.output(Port.MAIN).schema());
        List<Column> times =
                columns.stream().filter(QueryTranslation::isEventTime).toList();
        int windowEnd = spec.output(Port.MAIN).schema().indexOf(WindowFields.END);
        if (times.size() != 1 && windowEnd < 0 && spec.output(Port.MAIN).timed() && Downstream.dependsOnOrder(node)) {
            node.caveat(TEXTS.message("caveat.untimed", spec.id()), Caveat.Reach.ALL);
        }
        if (columns.stream()
                .anyMatch(column -> column.getDataType().getLogicalType().is(LogicalTypeRoot.DECIMAL))) {
            node.caveat(TEXTS.message("caveat.decimal", spec.id()), Caveat.Reach.RARE_ROWS);
        }
        // A stream can have only one event time, so if there are several they all become plain times.
        Table selected = result.select(columns.stream()
                .map(column -> times.size() > 1 && isEventTime(column)
                        ? $(column.getName())
                                .cast(values.typeOf(Type.Scalar.TIMESTAMP))
                                .as(column.getName())
                        : $(column.getName()))
                .toArray(ApiExpression[]::new));
        int time = times.size() == 1 ? columns.indexOf(times.get(0)) : -1;
        DataStream<org.apache.flink.types.Row> changes = tables.toChangelogStream(selected);
        return node.beside(
                changes,
                changes.map(
                        change -> {
                            Row row = values.fromFlink(change, spec.newRow());
                            if (time >= 0) {
                                row.setTime(row.word(time));
                            } else if (windowEnd >= 0 && row.get(windowEnd) instanceof Instant end) {
                                row.setTime(end.toEpochMilli() - 1);
                            }
                            return row;
                        },
                        spec.type()));
    }

    /** In Flink a star also takes the column that stands for a row's time. */
    private static List<Column> wanted(List<Column> columns, Schema result) {
        return columns.size() == result.size()
                ? columns
                : columns.stream()
                        .filter(column -> !column.getName().matches(Scope.ROW_TIME + "\\d*")
                                || result.indexOf(column.getName()) >= 0)
                        .toList();
    }

    private static boolean isEventTime(Column column) {
        LogicalType type = column.getDataType().getLogicalType();
        return LogicalTypeChecks.canBeTimeAttributeType(type) && LogicalTypeChecks.isRowtimeAttribute(type);
    }

    private static String reasonOf(RuntimeException refusal) {
        return String.valueOf(refusal.getMessage()).lines().findFirst().orElse("");
    }
}
