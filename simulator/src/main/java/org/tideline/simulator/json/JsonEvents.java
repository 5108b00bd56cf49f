package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Message;
import org.tideline.simulator.chunks.PlainLines;
import org.tideline.simulator.values.EventBuilder;
import org.tideline.simulator.values.MemberNames;

/** Makes events of JSON objects. */
final class JsonEvents extends JsonRecords {
    private final EventBuilder events;
    private final MemberNames names;
    private final int payload;
    private final @Nullable RepeatedShape shape;

    JsonEvents(JsonFormat format, EventBuilder events) {
        super(format.layout());
        this.events = events;
        names = new MemberNames(events.types());
        shape = events.readsCells() ? new RepeatedShape(events, names.places()) : null;
        payload = format.kafkaDump() ? events.types().indexOf(KafkaDumps.PAYLOAD) : -1;
    }

    @Override
    void readObject(JsonParser parser) throws IOException {
        events.beginSparse();
        names.beginObject();
        for (int field = names.next(parser); field != MemberNames.END; field = names.next(parser)) {
            if (field != MemberNames.UNKNOWN && events.wants(field)) {
                readValue(parser, field);
            } else if (field == MemberNames.UNKNOWN && events.wantsAll()) {
                events.newField(parser.currentName(), Json.read(parser));
            } else {
                parser.skipChildren();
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

    private void readValue(JsonParser parser, int field) throws IOException {
        JsonToken token = parser.currentToken();
        if (events.wantsText(field) && token.isScalarValue() && token != JsonToken.VALUE_NULL) {
            char[] chars = parser.getTextCharacters();
            int from = parser.getTextOffset();
            events.text(field, chars, from, from + parser.getTextLength());
        } else if (field != payload
                || token != JsonToken.VALUE_STRING
                || !KafkaDumps.readsAsObject(parser.getText(), object -> events.value(field, object))) {
            events.value(field, parser);
        }
    }
}
