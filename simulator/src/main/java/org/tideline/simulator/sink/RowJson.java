package org.tideline.simulator.sink;

import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import com.fasterxml.jackson.core.io.SerializedString;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Sinks;
import org.tideline.simulator.times.IsoTimes;

/** Writes rows of one schema as JSON, with each TIMESTAMP as ISO 8601 with an offset. For one thread. */
public final class RowJson {
    private final SerializedString[] names;
    private final Type[] types;
    private final IsoTimes times;

    public RowJson(Schema schema, ZoneId zone) {
        names = new SerializedString[schema.size()];
        types = new Type[schema.size()];
        for (int field = 0; field < names.length; field++) {
            names[field] = new SerializedString(schema.field(field).name());
            types[field] = schema.field(field).type();
        }
        times = new IsoTimes(zone);
    }

    /** Spells numbers and text as a JSON Lines sink does, with nothing between one row and the next. */
    public static JsonGenerator newGenerator(OutputStream out) throws IOException {
        return new JsonFactoryBuilder()
                .rootValueSeparator("")
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8)
                .build()
                .createGenerator(out);
    }

    public void writeObject(JsonGenerator json, Row row, boolean withChange) throws IOException {
        json.writeStartObject();
        if (withChange) {
            json.writeStringField(Sinks.CHANGE_FIELD, row.change().symbol());
        }
        writeFields(json, row);
        json.writeEndObject();
    }

    /** Writes the row's names and values into the object that the generator has open. */
    public void writeFields(JsonGenerator json, Row row) throws IOException {
        for (int field = 0; field < names.length; field++) {
            json.writeFieldName(names[field]);
            if (row.isNull(field)) {
                json.writeNull();
            } else if (types[field] == Type.Scalar.BIGINT) {
                json.writeNumber(row.word(field));
            } else if (types[field] == Type.Scalar.TIMESTAMP) {
                json.writeString(times.spell(row.word(field)));
            } else {
                writeValue(json, row.get(field));
            }
        }
    }

    public void writeValue(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof String text) {
            json.writeString(text);
        } else if (value instanceof Double real) {
            json.writeNumber(real.doubleValue());
        } else if (value instanceof Instant time) {
            json.writeString(times.spell(time.toEpochMilli()));
        } else if (value instanceof Map<?, ?> fields) {
            json.writeStartObject();
            for (Map.Entry<?, ?> field : fields.entrySet()) {
                json.writeFieldName((String) field.getKey());
                writeValue(json, field.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof List<?> elements) {
            json.writeStartArray();
            for (Object element : elements) {
                writeValue(json, element);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }
}
