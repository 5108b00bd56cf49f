package org.tideline.simulator.chunks;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A piece of a source's text, in a buffer that is reused. Its lines count from 1. */
public final class Chunk {
    /** In characters, for a line or a record of several. */
    public static final int LONGEST_RECORD = 2_000_000;

    private static final Texts TEXTS = Texts.of(Chunk.class);
    private static final int LONGEST_QUOTATION = 10_000;

    /**
     * Why the text ends early.
     *
     * @param line in the whole text; 0 for the line after the chunk
     */
    public record Failure(Message reason, long line) {
        public static Failure tooLong(long line) {
            return new Failure(TEXTS.message("tooLong", LONGEST_RECORD), line);
        }

        public DataException in(TextSource source, long linesRead) {
            return new DataException(
                    TEXTS.message("failure", source.origin(), line > 0 ? line : linesRead + 1, reason));
        }
    }

    private char[] chars = {};
    private int length;
    private boolean last;
    private @Nullable Failure failure;
    private int cursorLine = 1;
    private int cursorOffset;

    /** All of a text. */
    public static Chunk of(String text) {
        Chunk chunk = new Chunk();
        chunk.prepend(text);
        chunk.end(null);
        return chunk;
    }

    public char[] chars() {
        return chars;
    }

    public int length() {
        return length;
    }

    public boolean isLast() {
        return last;
    }

    public @Nullable Failure failure() {
        return failure;
    }

    /** The buffer, with room for this many characters and what it held. */
    public char[] reserve(int capacity) {
        if (chars.length < capacity) {
            chars = Arrays.copyOf(chars, capacity);
        }
        return chars;
    }

    public void setLength(int newLength) {
        length = newLength;
        cursorLine = 1;
        cursorOffset = 0;
    }

    /** Marks this as the last chunk. */
    public void end(@Nullable Failure why) {
        last = true;
        failure = why;
    }

    /** Where a line starts; the length if there is no such line. Asking in rising order is quick. */
    public int offsetOfLine(int line) {
        if (line < cursorLine) {
            setLength(length);
        }
        for (int at = cursorOffset; cursorLine < line && at < length; at++) {
            if (chars[at] == '\n' || (chars[at] == '\r' && (at + 1 == length || chars[at + 1] != '\n'))) {
                cursorLine++;
                cursorOffset = at + 1;
            }
        }
        return cursorLine == line ? cursorOffset : length;
    }

    /** Spares {@link #offsetOfLine} the search. */
    void noteLine(int line, int offset) {
        cursorLine = line;
        cursorOffset = offset;
    }

    int endOfLastLineFeed() {
        int end = length;
        while (end > 0 && chars[end - 1] != '\n') {
            end--;
        }
        return end;
    }

    public int countLineBreaks() {
        offsetOfLine(Integer.MAX_VALUE);
        return cursorLine - 1;
    }

    /** The lines from {@code first} to before {@code until}, without the last line break. */
    public String lines(int first, int until) {
        int from = offsetOfLine(first);
        int to = offsetOfLine(until);
        while (to > from && (chars[to - 1] == '\n' || chars[to - 1] == '\r')) {
            to--;
        }
        return new String(chars, from, to - from);
    }

    /** A record's text as an invalid row shows it. */
    public static String quotation(String text) {
        return text.length() > LONGEST_QUOTATION ? text.substring(0, LONGEST_QUOTATION) + "…" : text;
    }

    String textFrom(int offset) {
        return new String(chars, offset, length - offset);
    }

    void prepend(String text) {
        reserve(length + text.length());
        System.arraycopy(chars, 0, chars, text.length(), length);
        text.getChars(0, text.length(), chars, 0);
        setLength(length + text.length());
    }

    /** Drops up to this many whole lines from the start, and says how many. */
    public int dropLines(int count) {
        int offset = offsetOfLine(count + 1);
        int dropped = cursorLine - 1;
        System.arraycopy(chars, offset, chars, 0, length - offset);
        setLength(length - offset);
        return dropped;
    }
}
