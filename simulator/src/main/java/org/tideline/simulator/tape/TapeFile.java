package org.tideline.simulator.tape;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.simulator.values.JsonText;

/** A recording that a {@link TapeWriter} wrote. One that a killed run left unfinished stops after its last whole line. */
public record TapeFile(Path path) implements Tape {
    static final String SIGNATURE = "tidelineRecording";
    static final long FORMAT = 1;

    private static final Texts TEXTS = Texts.of(TapeFile.class);
    private static final int LONGEST_ROUND = 1024;

    public static boolean isRecording(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream bytes = Files.newInputStream(file);
                JsonParser parser =
                        new JsonFactory().createParser(isPacked(file) ? new GZIPInputStream(bytes) : bytes)) {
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
        try (Lines lines = new Lines(path)) {
            return lines.head.get("example") instanceof String given ? Optional.of(given) : firstLines();
        }
    }

    @Override
    public Reader open() {
        return new Lines(path);
    }

    static String word(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private static boolean isPacked(Path file) throws IOException {
        try (InputStream bytes = Files.newInputStream(file)) {
            return (bytes.read() | bytes.read() << 8) == GZIPInputStream.GZIP_MAGIC;
        }
    }

    private static final class Lines implements Reader {
        private final Path path;
        private final JsonParser parser;
        private final long size;
        private final Map<?, ?> head;
        private @Nullable Map<?, ?> ahead;
        private long reached = Row.NO_TIME;
        private boolean over;

        Lines(Path path) {
            this.path = path;
            try {
                size = Files.size(path);
                if (!isRecording(path)) {
                    throw new DataException(TEXTS.message("notRecording", path.toString()));
                }
                if (isPacked(path)) {
                    throw new DataException(TEXTS.message("packed", path.toString()));
                }
                parser = new JsonFactory().createParser(path.toFile());
            } catch (IOException e) {
                throw FileErrors.cannotRead(path, e);
            }
            try {
                head = requireNonNullElse(read(), Map.of());
                if (number(head, SIGNATURE) != FORMAT) {
                    throw new DataException(TEXTS.message("newer", path.toString(), number(head, SIGNATURE), FORMAT));
                }
                ahead = read();
            } catch (RuntimeException e) {
                close();
                throw e;
            }
        }

        @Override
        public @Nullable Round next() {
            if (over) {
                return null;
            }
            Round round = ahead == null ? Round.of(Math.max(0, reached + 1), Entry.Mark.STOPPED) : readRound(ahead);
            over = round.isLast();
            return round;
        }

        @Override
        public double progress() {
            return over ? 1 : (double) Math.max(0, parser.currentLocation().getByteOffset()) / size;
        }

        @Override
        public void close() {
            try {
                parser.close();
            } catch (IOException e) {
                throw FileErrors.cannotRead(path, e);
            }
        }

        private Round readRound(Map<?, ?> first) {
            long at = number(first, "arrival");
            if (at < reached || !Times.isInRange(at)) {
                throw damaged();
            }
            reached = at;
            Round round = new Round(at, new ArrayList<>());
            while (ahead != null
                    && number(ahead, "arrival") == at
                    && round.entries().size() < LONGEST_ROUND
                    && !round.isLast()) {
                round.entries().add(entryOf(ahead));
                ahead = read();
            }
            return round;
        }

        private Entry entryOf(Map<?, ?> line) {
            int partition = (int) number(line, "partition");
            long offset = number(line, "offset");
            if (line.get("mark") != null) {
                return new Entry.Mark(named(Arrival.Sign.values(), line.get("mark")), partition, offset);
            }
            return new Entry.Data(
                    partition,
                    offset,
                    line.get("ts") == null ? Row.NO_TIME : number(line, "ts"),
                    text(line.get("key")),
                    text(line.get("payload")),
                    line.get("flaw") == null ? null : named(Entry.Flaw.values(), line.get("flaw")));
        }

        private @Nullable Map<?, ?> read() {
            try {
                if (parser.nextToken() == null) {
                    return null;
                }
                if (Json.read(parser) instanceof Map<?, ?> line) {
                    return line;
                }
                throw damaged();
            } catch (JsonProcessingException e) {
                if (parser.currentLocation().getByteOffset() >= size) {
                    return null;
                }
                throw damaged();
            } catch (IOException e) {
                throw FileErrors.cannotRead(path, e);
            }
        }

        private long number(Map<?, ?> line, String name) {
            if (line.get(name) instanceof Long number) {
                return number;
            }
            throw damaged();
        }

        private static @Nullable String text(@Nullable Object json) {
            return json == null ? null : JsonText.of(json);
        }

        private <T extends Enum<T>> T named(T[] values, @Nullable Object word) {
            return Arrays.stream(values)
                    .filter(value -> word(value).equals(word))
                    .findFirst()
                    .orElseThrow(this::damaged);
        }

        private DataException damaged() {
            return new DataException(TEXTS.message(
                    "damaged", path.toString(), parser.currentLocation().getLineNr()));
        }
    }
}
