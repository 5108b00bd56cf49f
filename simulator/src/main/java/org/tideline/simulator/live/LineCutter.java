package org.tideline.simulator.live;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.tape.Entry;

/** Cuts a stream into numbered lines as it comes. A line is handed over only once its end has come, or the stream's. */
public final class LineCutter {
    /** In characters. A longer line is invalid, and the rest of it is passed over. */
    public static final int LONGEST_LINE = Chunk.LONGEST_RECORD;

    /** Stands for bytes that do not fit the encoding. It is no character, so no text holds it. */
    private static final char MISFIT = '\uFFFF';

    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Reader text;
    private final char[] chars = new char[1 << 16];
    private final StringBuilder partial = new StringBuilder();
    private long number;
    private boolean afterReturn;
    private boolean passingOver;
    private boolean ended;

    public LineCutter(InputStream bytes, Charset encoding) {
        text = new InputStreamReader(
                bytes,
                encoding.newDecoder()
                        .onMalformedInput(CodingErrorAction.REPLACE)
                        .onUnmappableCharacter(CodingErrorAction.REPLACE)
                        .replaceWith(String.valueOf(MISFIT)));
    }

    /** Waits for more of the stream, and gives the lines that it completes, if any. Null after the last. */
    public @Nullable List<Entry> next() throws IOException {
        if (ended) {
            return null;
        }
        List<Entry> lines = new ArrayList<>();
        int count = text.read(chars);
        ended = count < 0;
        int start = 0;
        for (int at = 0; at < count; at++) {
            char next = chars[at];
            if (next == '\n' || next == '\r') {
                if (next == '\r' || !afterReturn) {
                    append(start, at, lines);
                    endLine(lines);
                }
                start = at + 1;
            }
            afterReturn = next == '\r';
        }
        append(start, Math.max(start, count), lines);
        if (ended && !partial.isEmpty()) {
            endLine(lines);
        }
        return lines;
    }

    /** Hands over all lines to the stream's end. If that is broken off within a line, the receiver is told. */
    public void readInto(Receiver receiver, Message origin) throws IOException, InterruptedException {
        try {
            for (List<Entry> lines = next(); lines != null; lines = next()) {
                receiver.receive(lines);
            }
        } finally {
            if (!partial.isEmpty()) {
                receiver.report(Status.reading(Texts.of(LineCutter.class).message("unfinished", origin, number + 1)));
            }
        }
    }

    private void append(int from, int to, List<Entry> lines) {
        if (!passingOver) {
            partial.append(chars, from, to - from);
        }
        if (partial.length() > LONGEST_LINE) {
            lines.add(Entry.Data.line(++number, Chunk.quotation(partial.toString()), Entry.Flaw.TOO_LONG));
            partial.setLength(0);
            passingOver = true;
        }
    }

    private void endLine(List<Entry> lines) {
        if (!passingOver) {
            boolean marked = number == 0 && !partial.isEmpty() && partial.charAt(0) == BYTE_ORDER_MARK;
            String line = partial.substring(marked ? 1 : 0);
            lines.add(
                    line.indexOf(MISFIT) < 0
                            ? Entry.Data.line(++number, line, null)
                            : Entry.Data.line(++number, line.replace(MISFIT, '\uFFFD'), Entry.Flaw.NOT_TEXT));
        }
        partial.setLength(0);
        passingOver = false;
    }
}
