package org.tideline.flink.sql;

import java.io.Serializable;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.apache.flink.table.api.DataTypes;
import org.apache.flink.table.types.DataType;
import org.apache.flink.types.RowKind;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** Converts between Tideline's values and those of Flink SQL. Outside UTC, a time is a TIMESTAMP_LTZ there. */
record SqlValues(ZoneId zone) implements Serializable {
    private static final int MILLISECONDS = 3;

    DataType typeOf(Type type) {
        if (type instanceof Type.ArrayOf array) {
            return DataTypes.ARRAY(typeOf(array.element())).bridgedTo(List.class);
        }
        if (type instanceof Type.RowOf row) {
            return DataTypes.ROW(row.schema().fields().stream()
                    .map(field -> DataTypes.FIELD(field.name(), typeOf(field.type())))
                    .toList());
        }
        return switch ((Type.Scalar) type) {
            case BIGINT -> DataTypes.BIGINT();
            case DOUBLE -> DataTypes.DOUBLE();
            case BOOLEAN -> DataTypes.BOOLEAN();
            case STRING -> DataTypes.STRING();
            case TIMESTAMP -> isUtc() ? DataTypes.TIMESTAMP(MILLISECONDS) : DataTypes.TIMESTAMP_LTZ(MILLISECONDS);
        };
    }

    /** The row's time may follow its fields. */
    org.apache.flink.types.Row toFlink(Row row, boolean withTime) {
        int size = row.schema().size();
        org.apache.flink.types.Row change =
                new org.apache.flink.types.Row(RowKind.valueOf(row.change().name()), withTime ? size + 1 : size);
        for (int field = 0; field < size; field++) {
            change.setField(
                    field, toFlink(row.get(field), row.schema().field(field).type()));
        }
        if (withTime) {
            change.setField(size, toFlink(Instant.ofEpochMilli(row.time()), Type.Scalar.TIMESTAMP));
        }
        return change;
    }

    Row fromFlink(org.apache.flink.types.Row change, Row target) {
        target.setChange(Change.valueOf(change.getKind().name()));
        for (int field = 0; field < target.schema().size(); field++) {
            target.set(
                    field,
                    fromFlink(
                            change.getField(field), target.schema().field(field).type()));
        }
        return target;
    }

    private @Nullable Object toFlink(@Nullable Object value, Type type) {
        if (value instanceof List<?> elements && type instanceof Type.ArrayOf array) {
            return elements.stream()
                    .map(element -> toFlink(element, array.element()))
                    .toList();
        }
        if (value instanceof Map<?, ?> fields && type instanceof Type.RowOf row) {
            return org.apache.flink.types.Row.of(row.schema().fields().stream()
                    .map(field -> toFlink(fields.get(field.name()), field.type()))
                    .toArray());
        }
        return value instanceof Instant time && isUtc() ? LocalDateTime.ofInstant(time, zone) : value;
    }

    private @Nullable Object fromFlink(@Nullable Object value, Type type) {
        if (value == null) {
            return null;
        }
        if (type instanceof Type.ArrayOf array) {
            List<?> elements = value instanceof List<?> list ? list : Arrays.asList((Object[]) value);
            return elements.stream()
                    .map(element -> fromFlink(element, array.element()))
                    .toList();
        }
        if (type instanceof Type.RowOf row) {
            return fromFlink((org.apache.flink.types.Row) value, new Row(row.schema()))
                    .byName();
        }
        return switch ((Type.Scalar) type) {
            case BIGINT -> (Object) ((Number) value).longValue();
            case DOUBLE -> (Object) ((Number) value).doubleValue();
            case BOOLEAN -> value;
            case STRING -> value.toString();
            case TIMESTAMP -> instantOf(value);
        };
    }

    private Instant instantOf(Object time) {
        if (time instanceof LocalDate date) {
            return date.atStartOfDay(zone).toInstant();
        }
        return time instanceof LocalDateTime local ? local.atZone(zone).toInstant() : (Instant) time;
    }

    private boolean isUtc() {
        return zone.normalized().equals(ZoneOffset.UTC);
    }
}
