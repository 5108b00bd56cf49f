package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonFactoryBuilder;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.base.ParserBase;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.ChunkParser;
import org.tideline.simulator.chunks.PlainLines;

/** Finds the objects in a chunk. In JSON Lines, a line that is not one whole object is refused, and no other with it. */
abstract class JsonRecords implements ChunkParser {
    static final int DEEPEST = 100;
    static final JsonFactory FACTORY = new JsonFactoryBuilder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(JsonReadFeature.ALLOW_TRAILING_COMMA)
            .disable(JsonFactory.Feature.INTERN_FIELD_NAMES)
            .streamReadConstraints(
                    StreamReadConstraints.builder().maxNestingDepth(DEEPEST).build())
            .build();

    private static final Texts TEXTS = Texts.of(JsonRecords.class);

    private final JsonLayout layout;

    /** The lines above the place where the current parser began. */
    private int linesAbove;

    /** The line of the record that is being read, or 0 between records. */
    private int line;

    JsonRecords(JsonLayout layout) {
        this.layout = layout;
    }

    /** Reads an object from after its opening brace. */
    abstract void readObject(JsonParser parser) throws IOException;

    /** Whether a dump's payload that spells an object is wanted as that, and not as its text. */
    boolean wantsPayloadObjects() {
        return false;
    }

    /** What takes lines before the parser sees them. */
    @Nullable
    PlainLines plainLines() {
        return null;
    }

    /** Takes the object just read, or says why not. */
    abstract @Nullable Message accept(int line);

    abstract void reject(int line, Message reason, String text);

    @Override
    public final Parsed parse(Chunk given) {
        Chunk chunk =
                layout == JsonLayout.CONSOLE_DUMP ? KafkaDumps.consoleLinesAsJson(given, wantsPayloadObjects()) : given;
        linesAbove = 0;
        PlainLines plain = layout == JsonLayout.DOCUMENT ? null : plainLines();
        while (true) {
            linesAbove = plain == null ? linesAbove : plain.take(chunk, linesAbove);
            int offset = chunk.offsetOfLine(linesAbove + 1);
            line = 0;
            Message fault;
            try (ParserBase parser =
                    (ParserBase) FACTORY.createParser(chunk.chars(), offset, chunk.length() - offset)) {
                fault = readRecords(parser, given, plain);
                if (fault == null && line == 0) {
                    return new Parsed(linesAbove + parser.currentLocation().getLineNr() - 1, false);
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (fault != null) {
                reject(line, fault, Chunk.quotation(given.lines(line, line + 1)));
            }
            linesAbove = fault == null ? line - 1 : line;
        }
    }

    static Message explain(JsonProcessingException fault) {
        return fault instanceof StreamConstraintsException
                ? TEXTS.message("pastLimits", DEEPEST)
                : TEXTS.message("malformed");
    }

    /** What is wrong with the line at which it stopped; null if that is left to {@code plain}, or the chunk has ended. */
    private @Nullable Message readRecords(ParserBase parser, Chunk chunk, @Nullable PlainLines plain)
            throws IOException {
        try {
            while (parser.nextToken() != null) {
                line = linesAbove + parser.getTokenLineNr();
                if (plain != null && plain.isDueAt(line)) {
                    return null;
                }
                if (layout == JsonLayout.DOCUMENT) {
                    readElement(parser, chunk);
                } else if (!readLine(parser, chunk)) {
                    return TEXTS.message(parser.currentToken() == JsonToken.END_OBJECT ? "malformed" : "notAnObject");
                }
                line = 0;
            }
            return null;
        } catch (JsonProcessingException e) {
            line = line > 0 ? line : linesAbove + parser.currentLocation().getLineNr();
            return explain(e);
        }
    }

    private boolean readLine(ParserBase parser, Chunk chunk) throws IOException {
        if (parser.currentToken() != JsonToken.START_OBJECT) {
            return false;
        }
        readObject(parser);
        if (linesAbove + parser.getTokenLineNr() != line) {
            return false;
        }
        Message refusal = accept(line);
        if (refusal != null) {
            reject(line, refusal, Chunk.quotation(chunk.lines(line, line + 1)));
        }
        return true;
    }

    private void readElement(JsonParser parser, Chunk chunk) throws IOException {
        int start = (int) parser.currentTokenLocation().getCharOffset();
        Message refusal;
        if (parser.currentToken() == JsonToken.START_OBJECT) {
            readObject(parser);
            refusal = accept(line);
        } else {
            parser.skipChildren().finishToken();
            refusal = TEXTS.message("notAnObject");
        }
        if (refusal != null) {
            int end = (int) Math.min(chunk.length(), parser.currentLocation().getCharOffset());
            reject(line, refusal, Chunk.quotation(new String(chunk.chars(), start, end - start).strip()));
        }
    }
}
