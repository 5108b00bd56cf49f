package org.tideline.simulator.tape;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.tideline.simulator.bytes.UnpackedFile;

/** A recording that a {@link TapeWriter} wrote. It may have been packed with gzip since. */
public record TapeFile(Path path) implements Tape {
    static final String SIGNATURE = "tidelineRecording";
    static final long FORMAT = 1;

    public static boolean isRecording(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = UnpackedFile.open(file);
                JsonParser parser = new JsonFactory().createParser(bytes)) {
            if (parser.nextToken() != JsonToken.START_OBJECT) {
                return false;
            }
            String name = parser.nextFieldName();
            // A tool that sorts the members, as jq -S does, puts the example first.
            if ("example".equals(name) && parser.nextToken() == JsonToken.VALUE_STRING) {
                name = parser.nextFieldName();
            }
            return SIGNATURE.equals(name);
        } catch (IOException notOne) {
            return false;
        }
    }

    @Override
    public Optional<Path> file() {
        return Optional.of(path);
    }

    @Override
    public Optional<String> example() {
        try (TapeReader reader = new TapeReader(path)) {
            return reader.example().or(this::firstLines);
        }
    }

    @Override
    public Reader open() {
        return new TapeReader(path);
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
