package org.tideline.simulator.csv;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.CharArrayReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.ChunkParser;
import org.tideline.simulator.chunks.PlainLines;

/** Finds the records in a chunk. A record whose quotes are broken costs its first line, and no other. */
abstract class CsvRecords extends CsvCallbackHandler<Boolean> implements ChunkParser {
    private static final Texts TEXTS = Texts.of(CsvRecords.class);

    private final Dialect dialect;
    private final boolean spaced;
    private final CsvReader.CsvReaderBuilder readers;
    private final @Nullable PlainLines plain;
    private Chunk chunk = new Chunk();

    /** The lines above the place where the current reader began. */
    private int linesAbove;

    private int line;
    private boolean strayQuote;

    /** Why the record at {@link #line} was refused. It is reported once the next one shows where it ended. */
    private @Nullable Message refusal;

    CsvRecords(Dialect dialect, @Nullable PlainLines plain) {
        this.plain = plain;
        this.dialect = dialect;
        spaced = dialect.isSpaced();
        readers = CsvReader.builder()
                .fieldSeparator(dialect.separator())
                .trimWhitespacesAroundQuotes(dialect.padded())
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    abstract void begin();

    abstract void cell(char[] chars, int from, int to, boolean quoted);

    /** Takes the record whose cells were given, or says why not. */
    abstract @Nullable Message accept(int line);

    abstract void reject(int line, Message reason, String text);

    @Override
    public final Parsed parse(Chunk next) {
        chunk = next;
        linesAbove = 0;
        while (true) {
            linesAbove = plain == null ? linesAbove : plain.take(chunk, linesAbove);
            if (!chunk.isLast() && chunk.offsetOfLine(linesAbove + 1) == chunk.length()) {
                return new Parsed(linesAbove, false);
            }
            Text text = new Text(chunk);
            if (readRecords(text)) {
                reportRefusal(Integer.MAX_VALUE);
                return new Parsed(line - 1, false);
            }
            if (isPlainDue()) {
                linesAbove = line - 1;
                continue;
            }
            if (text.exhausted
                    && !chunk.isLast()
                    && !spaced
                    && chunk.length() - chunk.offsetOfLine(line) <= Chunk.LONGEST_RECORD) {
                return new Parsed(line - 1, true);
            }
            refusal = dialect.hasLooseQuotes() ? readWithoutQuotes() : TEXTS.message("brokenQuotes");
            reportRefusal(line + 1);
            linesAbove = line;
        }
    }

    @Override
    protected final void beginRecord(long startingLine) {
        int next = linesAbove + (int) startingLine;
        reportRefusal(next);
        line = next;
        begin();
    }

    @Override
    protected final void addField(char[] chars, int offset, int length, boolean quoted) {
        int from = offset;
        int to = offset + length;
        if (quoted) {
            for (int at = from; spaced && at < to; at++) {
                strayQuote |= chars[at] == '\n' || chars[at] == '\r';
            }
        } else if (dialect.padded()) {
            while (from < to && chars[from] == ' ') {
                from++;
            }
            while (from < to && chars[to - 1] == ' ') {
                to--;
            }
        }
        cell(chars, from, to, quoted);
    }

    /** Null lets the reader go on. */
    @Override
    protected final @Nullable Boolean buildRecord() {
        if (strayQuote || isPlainDue()) {
            return true;
        }
        refusal = accept(line);
        return null;
    }

    @Override
    protected final RecordType getRecordType() {
        return RecordType.DATA;
    }

    @Override
    protected final int getFieldCount() {
        return 0;
    }

    @Override
    protected final void setComment(char[] chars, int offset, int length) {}

    @Override
    protected final void setEmpty() {}

    private boolean isPlainDue() {
        return plain != null && plain.isDueAt(line);
    }

    /** False if it had to stop at a record. */
    private boolean readRecords(Text text) {
        strayQuote = false;
        line = linesAbove + 1;
        try {
            return !readers.build(this, text).iterator().hasNext();
        } catch (CsvParseException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            if (e.getCause() != null && !(e.getCause() instanceof CsvParseException)) {
                throw e;
            }
            return false;
        }
    }

    private @Nullable Message readWithoutQuotes() {
        begin();
        for (String cell : chunk.lines(line, line + 1).split(dialect.separator(), -1)) {
            cell(cell.toCharArray(), 0, cell.length(), false);
        }
        return accept(line);
    }

    private void reportRefusal(int nextLine) {
        if (refusal != null) {
            reject(line, refusal, Chunk.quotation(chunk.lines(line, nextLine)));
            refusal = null;
        }
    }

    /** The rest of the chunk. Only a quote that is still open makes the reader fail after it has met the end. */
    private final class Text extends CharArrayReader {
        boolean exhausted;

        Text(Chunk whole) {
            super(
                    whole.chars(),
                    whole.offsetOfLine(linesAbove + 1),
                    whole.length() - whole.offsetOfLine(linesAbove + 1));
        }

        @Override
        public int read(char[] into, int offset, int most) throws IOException {
            int read = super.read(into, offset, most);
            exhausted = read < 0;
            return read;
        }
    }
}
