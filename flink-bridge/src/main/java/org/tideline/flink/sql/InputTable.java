package org.tideline.flink.sql;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.table.api.Table;
import org.apache.flink.table.api.bridge.java.StreamTableEnvironment;
import org.apache.flink.table.connector.ChangelogMode;
import org.apache.flink.table.runtime.typeutils.ExternalTypeInfo;
import org.apache.flink.table.types.DataType;
import org.apache.flink.table.utils.EncodingUtils;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.node.Site;

/** A stream as a table, whose watermarks are the stream's own. */
record InputTable(StreamShape shape, String query, SqlValues values) {
    void register(Port port, DataStream<Row> rows, StreamTableEnvironment tables, Site node) {
        List<Field> fields = new ArrayList<>(shape.schema().fields());
        boolean addsTime = shape.timed()
                && mentions("", Scope.ROW_TIME)
                && FieldPath.find(shape.schema(), Scope.ROW_TIME).isEmpty();
        if (addsTime) {
            fields.add(new Field(Scope.ROW_TIME, Type.Scalar.TIMESTAMP));
        }
        DataType type = values.typeOf(new Type.RowOf(new Schema(fields)));
        org.apache.flink.table.api.Schema.Builder schema =
                org.apache.flink.table.api.Schema.newBuilder().fromRowDataType(type);
        timeAttribute(fields, addsTime).ifPresent(name -> schema.watermark(name, "SOURCE_WATERMARK()"));
        SqlValues sent = values;
        DataStream<org.apache.flink.types.Row> changes =
                node.beside(rows, rows.map(row -> sent.toFlink(row, addsTime), ExternalTypeInfo.of(type)));
        Table table = tables.fromChangelogStream(
                changes, schema.build(), shape.retracting() ? ChangelogMode.all() : ChangelogMode.insertOnly());
        tables.createTemporaryView(EncodingUtils.escapeIdentifier(port.toString()), table);
        if (!port.isMain()) {
            tables.createTemporaryView(
                    EncodingUtils.escapeIdentifier(port.node()) + "." + EncodingUtils.escapeIdentifier(port.name()),
                    table);
        }
    }

    /** Several fields may hold the event time, but a table has one time attribute: the one that the query uses most like one. */
    private Optional<String> timeAttribute(List<Field> fields, boolean addsTime) {
        return fields.stream()
                .map(Field::name)
                .filter(name -> shape.isTime(name) || (addsTime && name.equals(Scope.ROW_TIME)))
                .max(Comparator.comparing(
                                (String name) -> mentions("(DESCRIPTOR|TUMBLE|HOP|SESSION)\\s*\\(\\s*`?", name))
                        .thenComparing(name -> mentions("", name)));
    }

    private boolean mentions(String before, String name) {
        return Pattern.compile(before + "(?<!\\w)" + Pattern.quote(name) + "(?!\\w)", Pattern.CASE_INSENSITIVE)
                .matcher(query)
                .find();
    }
}
