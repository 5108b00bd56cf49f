package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Message;
import org.tideline.simulator.chunks.PlainLines;
import org.tideline.simulator.values.EventBuilder;

/** Makes events of JSON objects. */
final class JsonEvents extends JsonRecords {
    private final EventBuilder events;
    private final Map<String, Integer> fields = new HashMap<>();
    private final SerializedString[] names;
    private final int payload;
    private final @Nullable RepeatedShape shape;

    /** For each field, the one that last followed it; the last entry is for an object's start. */
    private final int[] successors;

    JsonEvents(JsonFormat format, EventBuilder events) {
        super(format.layout());
        this.events = events;
        int count = events.types().size();
        names = new SerializedString[count + 1];
        for (int field = 0; field < count; field++) {
            String name = events.types().field(field).name();
            fields.put(name, field);
            names[field] = new SerializedString(name);
        }
        successors = new int[count + 1];
        shape = events.readsCells() ? new RepeatedShape(events, fields) : null;
        payload = format.kafkaDump() ? events.types().indexOf(KafkaDumps.PAYLOAD) : -1;
    }

    @Override
    void readObject(JsonParser parser) throws IOException {
        events.beginSparse();
        int previous = successors.length - 1;
        while (true) {
            // Objects mostly repeat their order, and a name that is expected need not be looked up.
            int field = successors[previous];
            if (names[field] == null ? parser.nextToken() == null : parser.nextFieldName(names[field])) {
                readValue(parser, field);
                previous = field;
            } else if (parser.currentToken() == JsonToken.FIELD_NAME) {
                previous = readUnexpected(parser, previous);
            } else {
                return;
            }
        }
    }

    @Override
    @Nullable
    Message accept(int line) {
        return events.end(line);
    }

    @Override
    @Nullable
    PlainLines plainLines() {
        return shape;
    }

    @Override
    boolean wantsPayloadObjects() {
        return payload >= 0 && events.wants(payload) && !events.wantsText(payload);
    }

    @Override
    void reject(int line, Message reason, String text) {
        events.reject(line, reason, text);
    }

    private int readUnexpected(JsonParser parser, int previous) throws IOException {
        String name = parser.currentName();
        Integer field = fields.get(name);
        if (field != null) {
            successors[previous] = field;
            readValue(parser, field);
            return field;
        }
        parser.nextToken();
        if (events.wantsAll()) {
            events.newField(name, Json.read(parser));
        } else {
            parser.skipChildren();
        }
        return previous;
    }

    private void readValue(JsonParser parser, int field) throws IOException {
        JsonToken token = parser.nextToken();
        if (!events.wants(field)) {
            parser.skipChildren();
        } else if (events.wantsText(field) && token.isScalarValue() && token != JsonToken.VALUE_NULL) {
            char[] chars = parser.getTextCharacters();
            int from = parser.getTextOffset();
            events.text(field, chars, from, from + parser.getTextLength());
        } else {
            Object value = Json.read(parser);
            events.value(field, field == payload ? KafkaDumps.unwrap(value) : value);
        }
    }
}
