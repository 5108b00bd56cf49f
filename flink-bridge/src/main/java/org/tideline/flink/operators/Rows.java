package org.tideline.flink.operators;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.node.Spec;

/** Makes new rows of others. */
final class Rows {
    private Rows() {}

    static Row as(Change change, Row row) {
        Row changed = row.copy();
        changed.setChange(change);
        return changed;
    }

    static byte[] toBytes(Row row) {
        return CodedType.bytesOf(row, new RowCodec(row.schema()));
    }

    static Row fromBytes(byte[] bytes, StreamShape shape) {
        return new RowCodec(shape.schema()).read(new StateInput(bytes));
    }

    /** A row of the node's main output that starts with the fields of another. */
    static Row startingWith(Row start, Spec spec) {
        Row row = spec.newRow();
        row.copyFrom(start);
        return row;
    }

    /** A row of the node's main output that starts with the key. */
    static Row startingWith(List<?> key, long time, Spec spec) {
        Row row = spec.newRow();
        RowKey.write(key, key.size(), row);
        row.setTime(time);
        return row;
    }

    /** Fills the node's main output by name. A field that the rows lack stays NULL. */
    static UnaryOperator<Row> picking(StreamShape rows, Spec spec) {
        Schema target = spec.output(Port.MAIN).schema();
        Map<Integer, Expression> values = new HashMap<>();
        for (int index = 0; index < target.size(); index++) {
            Field field = target.field(index);
            Optional<FieldPath> path = FieldPath.find(rows.schema(), field.name());
            if (path.isPresent() && !belongsElsewhere(path.get(), rows.schema(), field, target)) {
                values.put(index, Expressions.widen(spec.planning().scope(rows).field(field.name()), field.type()));
            }
        }
        return row -> {
            Row result = spec.newRow();
            result.inherit(row);
            values.forEach((index, value) -> value.evaluateInto(row, new Cell(), result, index));
            return result;
        };
    }

    /** Sends on what turns a standing result into a new one. Either may be missing. */
    static void update(@Nullable Row before, @Nullable Row after, Collector<Row> out) {
        if (before != null) {
            out.collect(as(after == null ? Change.DELETE : Change.UPDATE_BEFORE, before));
        }
        if (after != null) {
            out.collect(as(before == null ? Change.INSERT : Change.UPDATE_AFTER, after));
        }
    }

    /** Two fields whose names differ only in case may both be in the target. */
    private static boolean belongsElsewhere(FieldPath path, Schema rows, Field field, Schema target) {
        String own = rows.field(path.index()).name();
        return path.nested().isEmpty() && !own.equals(field.name()) && target.indexOf(own) >= 0;
    }
}
