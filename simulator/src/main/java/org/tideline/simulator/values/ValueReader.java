package org.tideline.simulator.values;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** Reads the values of one field, or of one part of it, as its type. For one thread. */
sealed interface ValueReader permits ScalarReader, ArrayReader, ObjectReader {
    /**
     * Passes the value that the parser is at. One that needs a wider type gives NULL, and a lesson.
     *
     * @throws TidelineException if it does not fit, once all of it has been passed
     */
    default @Nullable Object read(JsonParser parser) throws IOException {
        return parser.currentToken() == JsonToken.VALUE_NULL ? null : readPresent(parser);
    }

    /** As {@link #read}, for any value but null. */
    @Nullable
    Object readPresent(JsonParser parser) throws IOException;

    /** The type, widened by the lessons since the last call. */
    Type takeLearntType();

    /** Passes a value of the wrong kind, which may still be a word for none. */
    static void requireMissing(JsonParser parser, String otherwise) throws IOException {
        Object json = requireNonNull(Json.read(parser));
        if (!(json instanceof String text && NumberReader.isMissing(text))) {
            throw Texts.of(ValueReader.class).error(otherwise, Hints.excerpt(JsonText.of(json)));
        }
    }
}
