package org.tideline.simulator.chunks;

import java.io.IOException;

/** Cuts text at the ends of lines. */
public final class LineChunks implements Chunks {
    private final TextSource source;
    private final TextStream text;
    private final int chunkSize;
    private int linesToSkip;
    private String partialLine = "";

    public LineChunks(TextSource source, TextStream text, int chunkSize, int linesToSkip) {
        this.source = source;
        this.text = text;
        this.chunkSize = chunkSize;
        this.linesToSkip = linesToSkip;
    }

    @Override
    public void fill(Chunk chunk) {
        read(chunk);
        if (linesToSkip > 0) {
            linesToSkip -= chunk.dropLines(linesToSkip);
        }
    }

    private void read(Chunk chunk) {
        int length = partialLine.length();
        int goal = Math.max(chunkSize, length * 2);
        partialLine.getChars(0, length, chunk.reserve(goal), 0);
        try {
            while (true) {
                int count = text.read(chunk.chars(), length, goal - length);
                if (count < 0) {
                    chunk.setLength(length);
                    chunk.end(null);
                    return;
                }
                length += count;
                if (length == goal) {
                    if (cut(chunk, length)) {
                        return;
                    }
                    goal = Math.min(goal * 2, Chunk.LONGEST_RECORD + 2);
                    chunk.reserve(goal);
                }
            }
        } catch (IOException e) {
            chunk.setLength(endOfLastLine(chunk.chars(), length));
            chunk.end(new Chunk.Failure(source.explain(e), 0));
        }
    }

    private boolean cut(Chunk chunk, int length) {
        // A carriage return at the very end may be the first half of a line break.
        int end = endOfLastLine(chunk.chars(), chunk.chars()[length - 1] == '\r' ? length - 1 : length);
        chunk.setLength(end);
        if (end > 0) {
            partialLine = new String(chunk.chars(), end, length - end);
        } else if (length > Chunk.LONGEST_RECORD + 1) {
            chunk.end(Chunk.Failure.tooLong(0));
        }
        return end > 0 || chunk.isLast();
    }

    private static int endOfLastLine(char[] chars, int length) {
        int end = length;
        while (end > 0 && chars[end - 1] != '\n' && chars[end - 1] != '\r') {
            end--;
        }
        return end;
    }
}
