package org.tideline.codegen.events;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Json;

/** Writes boxed values as JSON, one to a line. It leaves its stream open. */
public final class JsonLines implements AutoCloseable {
    private static final DateTimeFormatter SQL_TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss.SSS", Locale.ROOT).withZone(ZoneOffset.UTC);

    private final JsonGenerator json;
    private final Times times;

    /** How times are written. Both are in UTC. */
    public enum Times {
        ISO,
        SQL
    }

    public JsonLines(OutputStream out, Times times) throws IOException {
        this.times = times;
        json = new JsonFactory()
                .setRootValueSeparator(null)
                .disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)
                .createGenerator(out);
    }

    public void write(Map<String, ?> object) {
        try {
            Json.write(json, plain(object));
            json.writeRaw('\n');
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        json.close();
    }

    private @Nullable Object plain(@Nullable Object value) {
        if (value instanceof Instant time) {
            return times == Times.SQL ? SQL_TIME.format(time) : time.toString();
        }
        if (value instanceof Map<?, ?> fields) {
            Map<Object, @Nullable Object> object = new LinkedHashMap<>();
            fields.forEach((name, field) -> object.put(name, plain(field)));
            return object;
        }
        return value instanceof List<?> elements
                ? elements.stream().map(this::plain).toList()
                : value;
    }
}
