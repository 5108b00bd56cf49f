package org.tideline.simulator.kafka;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.function.FailableRunnable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.simulator.sink.RowJson;

/** Makes the parts of a Kafka record from a sink's rows. For one thread. */
public final class RecordMaker {
    private final List<FieldPath> key;
    private final boolean eventTime;
    private final boolean retracting;
    private final RowJson fields;
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final JsonGenerator values;

    /** A key's bytes decide its partition, so their spelling must never change. */
    private final JsonGenerator keys;

    /** The arguments are those of a {@code kafka-sink}. */
    public RecordMaker(Arguments arguments, StreamShape rows, ZoneId zone) {
        key = PropertyException.blame(
                KafkaSinkType.KEY.path(),
                () -> arguments.find(KafkaSinkType.KEY).orElse(List.of()).stream()
                        .map(name -> FieldPath.require(rows.schema(), name))
                        .toList());
        eventTime = arguments.get(KafkaSinkType.TIMESTAMP).equals("event-time");
        retracting = rows.retracting();
        fields = new RowJson(rows.schema(), zone);
        try {
            values = RowJson.newGenerator(bytes);
            keys = new JsonFactory().createGenerator(bytes).setRootValueSeparator(null);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The text of a single STRING field, else the JSON of the one value or of the list of them. Null for none. */
    public byte @Nullable [] key(Row row) {
        if (key.size() > 1) {
            List<@Nullable Object> parts = new ArrayList<>();
            key.forEach(field -> parts.add(field.valueIn(row)));
            return bytesOf(keys, () -> fields.writeValue(keys, parts));
        }
        Object value = key.isEmpty() ? null : key.get(0).valueIn(row);
        if (value instanceof String text) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        return value == null ? null : bytesOf(keys, () -> fields.writeValue(keys, value));
    }

    /** The row as a JSON Lines sink writes it. */
    public byte[] value(Row row) {
        return bytesOf(values, () -> fields.writeObject(values, row, retracting));
    }

    /** Null lets the producer give the time of writing. Kafka takes no time before 1970. */
    public @Nullable Long timestamp(Row row) {
        return eventTime && row.time() >= 0 ? row.time() : null;
    }

    private byte[] bytesOf(JsonGenerator json, FailableRunnable<IOException> writing) {
        try {
            bytes.reset();
            writing.run();
            json.flush();
            return bytes.toByteArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
