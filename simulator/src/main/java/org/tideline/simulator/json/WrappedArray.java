package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.tideline.engine.data.Field;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.chunks.TextStream;

/** Finds the array of events in a document that is one object around it, as GeoJSON and many web answers are. */
public final class WrappedArray {
    private WrappedArray() {}

    /**
     * The name of the object's one array of objects. An object too long for a record has only its start looked at.
     *
     * @param times the fields that hold times; an object that has one of them is itself the event
     */
    public static Optional<String> in(TextSource source, List<String> times) {
        List<String> arrays = new ArrayList<>();
        try (TextStream text = source.open();
                JsonParser parser = JsonRecords.FACTORY.createParser(text)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return Optional.empty();
            }
            Set<String> others = new HashSet<>();
            boolean whole = readMembers(parser, arrays, others);
            boolean isEvent = !times.isEmpty() && others.contains(Field.loose(times.get(0)));
            return arrays.size() == 1 && !(whole && (isEvent || parser.nextToken() != null))
                    ? Optional.of(arrays.get(0))
                    : Optional.empty();
        } catch (IOException reportedLater) {
            return Optional.empty();
        }
    }

    /** Says whether the object has ended. */
    private static boolean readMembers(JsonParser parser, List<String> arrays, Set<String> others) throws IOException {
        JsonStreamContext wrapper = parser.getParsingContext();
        while (parser.currentLocation().getCharOffset() < Chunk.LONGEST_RECORD) {
            JsonToken token = parser.nextToken();
            JsonStreamContext context = parser.getParsingContext();
            if (token == null || context.inRoot()) {
                return true;
            }
            JsonStreamContext above = context.getParent();
            if (token == JsonToken.FIELD_NAME && wrapper.equals(context)) {
                others.add(Field.loose(parser.currentName()));
            } else if (token == JsonToken.START_OBJECT
                    && above.inArray()
                    && above.getCurrentIndex() == 0
                    && wrapper.equals(above.getParent())) {
                arrays.add(wrapper.getCurrentName());
            }
        }
        return false;
    }
}
