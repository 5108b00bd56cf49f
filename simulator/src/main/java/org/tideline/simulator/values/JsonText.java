package org.tideline.simulator.values;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.tideline.engine.pipeline.Json;

/** The text that stands for a JSON value in a STRING field. */
public final class JsonText {
    private JsonText() {}

    /** A text itself, and the JSON of anything else. */
    public static String of(Object json) {
        if (!(json instanceof Map) && !(json instanceof List)) {
            return json.toString();
        }
        StringWriter text = new StringWriter();
        try (JsonGenerator generator = Generators.FACTORY.createGenerator(text)) {
            Json.write(generator, json);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** Loaded only if it is needed. */
    private static final class Generators {
        static final JsonFactory FACTORY = new JsonFactory();
    }
}
