package org.tideline.simulator.inline;

import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeStyle;

/** Typed rows with their inferred schema. */
final class TypedRows implements SourceData {
    private final List<Map<String, @Nullable Object>> rows;
    private final TimeFields times;
    private final Message origin;
    private final Schema schema;
    private TimeStyle style = TimeStyle.ELAPSED;

    TypedRows(List<Map<String, @Nullable Object>> rows, TimeFields times, Message origin) {
        this.rows = rows;
        this.times = times;
        this.origin = origin;
        schema = new Schema(schemaOf(rows).fields().stream()
                .map(field -> times.eventTime().contains(field.name())
                                || times.arrivalTime().contains(field.name())
                        ? new Field(field.name(), Type.Scalar.TIMESTAMP)
                        : field)
                .toList());
        times.eventTime().forEach(name -> PropertyException.blame("eventTime", () -> FieldPath.require(schema, name)));
        rows.forEach(row -> time(row, times.eventTime()));
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public TimeStyle timeStyle() {
        return style;
    }

    @Override
    public Message origin() {
        return origin;
    }

    @Override
    public List<Message> findings() {
        return List.of();
    }

    @Override
    public EventReader open(BitSet wanted) {
        EventBatch batch = new EventBatch(schema, rows.size());
        List<Integer> order = IntStream.range(0, rows.size())
                .boxed()
                .sorted(Comparator.comparingLong(index -> time(rows.get(index), times.arrivalTime())))
                .toList();
        for (int index : order) {
            Map<String, @Nullable Object> values = rows.get(index);
            Row row = batch.nextRow();
            for (int field = 0; field < schema.size(); field++) {
                row.set(
                        field,
                        convert(
                                values.get(schema.field(field).name()),
                                schema.field(field).type()));
            }
            batch.add(index + 1L, time(values, times.eventTime()), time(values, times.arrivalTime()));
        }
        Iterator<EventBatch> batches = List.of(batch).iterator();
        return new EventReader() {
            @Override
            public @Nullable EventBatch next() {
                return batches.hasNext() ? batches.next() : null;
            }

            @Override
            public double progress() {
                return batches.hasNext() ? 0 : 1;
            }

            @Override
            public void close() {}
        };
    }

    private long time(Map<String, @Nullable Object> row, List<String> fields) {
        Object value = fields.isEmpty() ? null : row.get(fields.get(0));
        return value == null ? Row.NO_TIME : time(value);
    }

    private long time(Object value) {
        if (value instanceof Number number) {
            return number.longValue();
        }
        String text = value.toString();
        if (text.contains("T")) {
            style = TimeStyle.DATE_TIME;
            return Instant.parse(text).toEpochMilli();
        }
        if (text.contains(":")) {
            style = TimeStyle.TIME_OF_DAY;
            return java.time.LocalTime.parse(text)
                    .atDate(java.time.LocalDate.EPOCH)
                    .atZone(times.zone())
                    .toInstant()
                    .toEpochMilli();
        }
        return Durations.parse(text);
    }

    private @Nullable Object convert(@Nullable Object value, Type type) {
        if (value == null) {
            return null;
        }
        if (type instanceof Type.ArrayOf array) {
            return ((List<?>) value)
                    .stream().map(element -> convert(element, array.element())).toList();
        }
        if (type == Type.Scalar.TIMESTAMP) {
            return Instant.ofEpochMilli(time(value));
        }
        if (type == Type.Scalar.DOUBLE) {
            return ((Number) value).doubleValue();
        }
        return type == Type.Scalar.STRING ? value.toString() : value;
    }

    private static Schema schemaOf(List<?> objects) {
        Map<String, List<Object>> values = new LinkedHashMap<>();
        objects.forEach(object -> ((Map<?, ?>) object)
                .forEach((name, value) -> values.computeIfAbsent((String) name, unused -> new ArrayList<>())
                        .add(value)));
        return new Schema(values.entrySet().stream()
                .map(entry -> new Field(entry.getKey(), typeOf(entry.getValue())))
                .toList());
    }

    private static Type typeOf(List<?> all) {
        List<?> values = all.stream().filter(Objects::nonNull).toList();
        if (values.isEmpty()) {
            return Type.Scalar.STRING;
        }
        if (values.stream().allMatch(Number.class::isInstance)) {
            return values.stream().allMatch(Long.class::isInstance) ? Type.Scalar.BIGINT : Type.Scalar.DOUBLE;
        }
        if (values.stream().allMatch(List.class::isInstance)) {
            return new Type.ArrayOf(typeOf(
                    values.stream().flatMap(list -> ((List<?>) list).stream()).toList()));
        }
        if (values.stream().allMatch(Map.class::isInstance)) {
            return new Type.RowOf(schemaOf(values));
        }
        return values.stream().allMatch(Boolean.class::isInstance) ? Type.Scalar.BOOLEAN : Type.Scalar.STRING;
    }
}
