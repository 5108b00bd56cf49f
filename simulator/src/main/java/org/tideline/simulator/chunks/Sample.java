package org.tideline.simulator.chunks;

import java.io.IOException;
import java.util.function.BiFunction;

/**
 * The start of a source's text, from which its layout and types are worked out.
 *
 * @param complete whether it is all of the text
 */
public record Sample(String text, boolean complete) {
    private static final int STEP = 1 << 16;
    private static final int LEAST_LINES = 100;
    private static final int MOST_CHARACTERS = 1 << 20;

    /** Takes whole chunks, until it has enough lines. */
    public static Sample of(TextSource source, BiFunction<TextStream, Integer, Chunks> cutting) {
        StringBuilder text = new StringBuilder();
        Chunk chunk = new Chunk();
        try (TextStream stream = source.open()) {
            Chunks chunks = cutting.apply(stream, STEP);
            int lines = 0;
            while (!chunk.isLast() && lines < LEAST_LINES && text.length() < MOST_CHARACTERS) {
                chunks.fill(chunk);
                text.append(chunk.chars(), 0, chunk.length());
                lines += chunk.countLineBreaks();
            }
            if (chunk.failure() != null) {
                throw chunk.failure().in(source, lines);
            }
        } catch (IOException e) {
            throw new Chunk.Failure(source.explain(e), 0).in(source, 0);
        }
        return new Sample(text.toString(), chunk.isLast());
    }

    public static Sample ofLines(TextSource source) {
        return of(source, (text, size) -> new LineChunks(source, text, size, 0));
    }

    public Chunk asChunk() {
        Chunk chunk = new Chunk();
        chunk.prepend(text);
        if (complete) {
            chunk.end(null);
        }
        return chunk;
    }
}
