package org.tideline.ui.sheet;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.text.TidelineException;

/** Between a cell's text and its JSON value. What JSON would not read as a value, such as {@code 007}, is text. */
final class Cells {
    private static final Pattern JSON_LIKE = Pattern.compile("(?s)[-\\d\\[{\"].*|true|false");

    private Cells() {}

    static @Nullable Object value(String text) {
        if (text.isEmpty()) {
            return null;
        }
        try {
            Object value = JSON_LIKE.matcher(text).matches() ? PipelineReader.parseValue(text) : text;
            return value instanceof Double real && real.isInfinite() ? text : value;
        } catch (TidelineException notJson) {
            return text;
        }
    }

    /** Text that would read back as something else is put in quotes. */
    static String text(@Nullable Object value) {
        if (value == null || (value instanceof String text && text.equals(value(text)))) {
            return Objects.toString(value, "");
        }
        StringWriter json = new StringWriter();
        try (JsonGenerator generator = new JsonFactory().createGenerator(json)) {
            Json.write(generator, value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return json.toString();
    }
}
