package org.tideline.simulator.json;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.FilterReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.Chunks;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.chunks.TextStream;

/**
 * Cuts a JSON document between its records. The brackets and commas around them become spaces, so that each chunk is
 * a series of values, each still on its own lines.
 */
final class ElementChunks implements Chunks {
    private static final Texts TEXTS = Texts.of(ElementChunks.class);

    private final TextSource source;
    private final int chunkSize;
    private final JsonParser parser;
    private final @Nullable String wrapped;

    /** What the parser has read and no chunk has taken yet. */
    private final StringBuilder held = new StringBuilder();

    private long heldOffset;
    private int endOfRecords;
    private int recordLine = 1;
    private boolean inArray;

    private static final class TooLong extends IOException {}

    private static final class SecondDocument extends IOException {}

    ElementChunks(TextSource source, TextStream text, int chunkSize, @Nullable String wrapped) {
        this.wrapped = wrapped;
        this.source = source;
        this.chunkSize = chunkSize;
        try {
            parser = JsonRecords.FACTORY.createParser(new FilterReader(text) {
                @Override
                public int read(char[] into, int offset, int most) throws IOException {
                    if (held.length() - endOfRecords > Chunk.LONGEST_RECORD) {
                        throw new TooLong();
                    }
                    int count = super.read(into, offset, most);
                    held.append(into, offset, Math.max(0, count));
                    return count;
                }
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void fill(Chunk chunk) {
        try {
            while (endOfRecords < chunkSize && !chunk.isLast()) {
                if (!passToken()) {
                    chunk.end(null);
                }
            }
        } catch (SecondDocument e) {
            chunk.end(new Chunk.Failure(TEXTS.message("afterWrapper"), currentLine()));
        } catch (TooLong e) {
            chunk.end(Chunk.Failure.tooLong(recordLine));
        } catch (JsonProcessingException e) {
            chunk.end(new Chunk.Failure(TEXTS.message("brokenDocument", JsonRecords.explain(e)), currentLine()));
        } catch (IOException e) {
            chunk.end(new Chunk.Failure(source.explain(e), currentLine()));
        }
        held.getChars(0, endOfRecords, chunk.reserve(endOfRecords + chunkSize / 8), 0);
        chunk.setLength(endOfRecords);
        held.delete(0, endOfRecords);
        heldOffset += endOfRecords;
        endOfRecords = 0;
    }

    private boolean passToken() throws IOException {
        JsonToken token = parser.nextToken();
        if (wrapped != null && !inArray && token != null) {
            passWrapper(token, wrapped);
        } else if (token == JsonToken.END_ARRAY || (token == JsonToken.START_ARRAY && !inArray)) {
            inArray = !inArray;
        } else if (token != null) {
            passRecord(token);
        }
        return token != null;
    }

    private void passWrapper(JsonToken token, String name) throws IOException {
        if (token == JsonToken.FIELD_NAME) {
            inArray = parser.nextToken() == JsonToken.START_ARRAY && name.equals(parser.currentName());
            if (!inArray) {
                parser.skipChildren();
            }
        } else if (token == JsonToken.END_OBJECT && parser.nextToken() != null) {
            throw new SecondDocument();
        }
    }

    private void passRecord(JsonToken token) throws IOException {
        JsonLocation location = parser.currentTokenLocation();
        recordLine = location.getLineNr();
        int start = (int) (location.getCharOffset() - heldOffset);
        for (int at = endOfRecords; at < start; at++) {
            if (held.charAt(at) > ' ') {
                held.setCharAt(at, ' ');
            }
        }
        parser.skipChildren().finishToken();
        // After a number, the parser may have passed half of a line break.
        endOfRecords = token.isNumeric()
                ? start + parser.getTextLength()
                : (int) (parser.currentLocation().getCharOffset() - heldOffset);
    }

    private int currentLine() {
        return parser.currentLocation().getLineNr();
    }
}
