package org.tideline.simulator.library;

import java.time.Instant;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.source.TimeFields;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;
import org.tideline.simulator.times.TypedTimes;

/** The events of a source that is fed by hand, one at a time. It serves one run. */
final class FedEvents implements SourceData, EventReader {
    private static final Texts TEXTS = Texts.of(FedEvents.class);

    private final String id;
    private final Schema schema;
    private final TimeFields times;
    private @Nullable EventBatch waiting;
    private long sent;

    FedEvents(String id, Schema schema, TimeFields times) {
        this.id = id;
        this.schema = schema;
        this.times = times;
    }

    /** Makes this the next event. Unless a field says when, it arrives now, or at its event time if that is later. */
    void offer(Map<String, ?> event, OptionalLong clock) {
        EventBatch batch = new EventBatch(schema, 1);
        Row row = batch.nextRow();
        Map<String, @Nullable Object> values = fields(event, schema);
        values.forEach((name, value) -> row.set(schema.indexOf(name), value));
        OptionalLong eventTime = timeIn(row, times.eventTime());
        if (eventTime.isEmpty() && !times.eventTime().isEmpty()) {
            throw TEXTS.error("event.noTime", id, times.eventTime().get(0));
        }
        long arrival = timeIn(row, times.arrivalTime())
                .orElseGet(() -> LongStream.concat(clock.stream(), eventTime.stream())
                        .max()
                        .orElse(0));
        if (arrival < clock.orElse(arrival)) {
            throw TEXTS.error(
                    "clock.backwards",
                    Instant.ofEpochMilli(arrival).toString(),
                    Instant.ofEpochMilli(clock.getAsLong()).toString());
        }
        batch.add(++sent, eventTime.orElse(Row.NO_TIME), arrival);
        waiting = batch;
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public TimeStyle timeStyle() {
        return TimeStyle.ELAPSED;
    }

    @Override
    public Message origin() {
        return TEXTS.message("origin", id);
    }

    @Override
    public List<Message> findings() {
        return List.of();
    }

    @Override
    public EventReader open(BitSet wanted) {
        return this;
    }

    @Override
    public @Nullable EventBatch next() {
        EventBatch next = waiting;
        waiting = null;
        return next;
    }

    @Override
    public double progress() {
        return waiting == null ? 1 : 0;
    }

    @Override
    public void close() {
        waiting = null;
    }

    private OptionalLong timeIn(Row row, List<String> fields) {
        return !fields.isEmpty() && FieldPath.require(schema, fields.get(0)).valueIn(row) instanceof Instant time
                ? OptionalLong.of(time.toEpochMilli())
                : OptionalLong.empty();
    }

    private Map<String, @Nullable Object> fields(Map<?, ?> given, Schema wanted) {
        for (Object name : given.keySet()) {
            if (wanted.indexOf(String.valueOf(name)) < 0) {
                throw Harness.unknown("field.unknown", String.valueOf(name), wanted.names());
            }
        }
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        wanted.fields()
                .forEach(field -> values.put(field.name(), value(given.get(field.name()), field.type(), field.name())));
        return values;
    }

    private @Nullable Object value(@Nullable Object given, Type type, String field) {
        boolean whole = given instanceof Long || given instanceof Integer;
        if (given == null
                || (type == Type.Scalar.STRING && given instanceof String)
                || (type == Type.Scalar.BOOLEAN && given instanceof Boolean)) {
            return given;
        } else if (given instanceof Number number && type == Type.Scalar.DOUBLE) {
            return number.doubleValue();
        } else if (given instanceof Number number && whole && type == Type.Scalar.BIGINT) {
            return number.longValue();
        } else if (type == Type.Scalar.TIMESTAMP && (whole || given instanceof String || given instanceof Instant)) {
            return given instanceof Number millis
                    ? Instant.ofEpochMilli(millis.longValue())
                    : Instant.ofEpochMilli(TypedTimes.read(given.toString(), times.zone()));
        } else if (type instanceof Type.ArrayOf array && given instanceof List<?> elements) {
            return elements.stream()
                    .map(element -> value(element, array.element(), field))
                    .toList();
        } else if (type instanceof Type.RowOf row && given instanceof Map<?, ?> parts) {
            return fields(parts, row.schema());
        }
        throw TEXTS.error(
                "event.misfit",
                field,
                type.toString(),
                Hints.excerpt(given),
                given.getClass().getSimpleName());
    }
}
