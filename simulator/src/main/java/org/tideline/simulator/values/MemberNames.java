package org.tideline.simulator.values;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;

/** Finds the places of an object's members. Objects mostly repeat their order, and an expected name is not looked up. */
public final class MemberNames {
    /** From {@link #next}, at the object's end. */
    public static final int END = -1;

    /** From {@link #next}, for a name that the schema lacks. */
    public static final int UNKNOWN = -2;

    private final Map<String, Integer> places = new LinkedHashMap<>();
    private final SerializedString[] names;

    /** For each member, the one that last followed it; the last entry is for an object's start. */
    private final int[] successors;

    private int previous;

    public MemberNames(Schema schema) {
        names = new SerializedString[schema.size() + 1];
        names[schema.size()] = new SerializedString("");
        successors = new int[schema.size() + 1];
        for (Field field : schema.fields()) {
            names[places.size()] = new SerializedString(field.name());
            places.put(field.name(), places.size());
        }
    }

    public Map<String, Integer> places() {
        return places;
    }

    public void beginObject() {
        previous = successors.length - 1;
    }

    /** Moves the parser to the next member's value, and gives its place. */
    public int next(JsonParser parser) throws IOException {
        int place = successors[previous];
        if (!parser.nextFieldName(names[place]) || places.isEmpty()) {
            if (parser.currentToken() != JsonToken.FIELD_NAME) {
                return END;
            }
            place = places.getOrDefault(parser.currentName(), UNKNOWN);
        }
        parser.nextToken();
        if (place >= 0) {
            successors[previous] = place;
            previous = place;
        }
        return place;
    }
}
