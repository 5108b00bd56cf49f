package org.tideline.simulator.tape;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.source.Arrival;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.simulator.bytes.UnpackedFile;
import org.tideline.simulator.values.JsonText;

/** One pass over a recording's file. One that a killed run left unfinished stops after its last whole line. */
final class TapeReader implements Tape.Reader {
    private static final Texts TEXTS = Texts.of(TapeReader.class);
    private static final int LONGEST_ROUND = 1024;

    private final Path path;
    private final UnpackedFile bytes;
    private final JsonParser parser;
    private final Map<?, ?> head;
    private @Nullable Map<?, ?> ahead;
    private long reached = Row.NO_TIME;
    private boolean over;

    TapeReader(Path path) {
        this.path = path;
        try {
            if (Files.exists(path) && !TapeFile.isRecording(path)) {
                throw new DataException(TEXTS.message("notRecording", path.toString()));
            }
            bytes = UnpackedFile.open(path);
            parser = new JsonFactory().createParser(bytes);
        } catch (IOException e) {
            throw FileErrors.cannotRead(path, e);
        }
        try {
            head = requireNonNullElse(read(), Map.of());
            if (number(head, TapeFile.SIGNATURE) != TapeFile.FORMAT) {
                throw new DataException(
                        TEXTS.message("newer", path.toString(), number(head, TapeFile.SIGNATURE), TapeFile.FORMAT));
            }
            ahead = read();
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The lines that gave the recorded run its fields, if it noted them. */
    Optional<String> example() {
        return head.get("example") instanceof String given ? Optional.of(given) : Optional.empty();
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
        return over ? 1 : bytes.progress();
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
            if (bytes.isExhausted()) {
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
                .filter(value -> TapeFile.word(value).equals(word))
                .findFirst()
                .orElseThrow(this::damaged);
    }

    private DataException damaged() {
        return new DataException(TEXTS.message(
                "damaged", path.toString(), parser.currentLocation().getLineNr()));
    }
}
