package org.tideline.simulator.csv;

import org.jspecify.annotations.Nullable;
import org.tideline.simulator.chunks.PlainLines;
import org.tideline.simulator.values.Cells;
import org.tideline.simulator.values.EventBuilder;
import org.tideline.simulator.values.Octets;

/** Rows that fill one line and all columns, with no quotes but those right around a cell. */
final class PlainRows extends PlainLines {
    private static final long LINE_BREAKS = Octets.repeated((char) ('\r' + 1));

    private final char separator;
    private final long separators;
    private final int width;

    private PlainRows(char separator, EventBuilder events) {
        super(events);
        this.separator = separator;
        separators = Octets.repeated(separator);
        width = events.types().size();
    }

    /** Null if no row of such a file is plain. */
    static @Nullable PlainRows of(Dialect dialect, EventBuilder events) {
        char separator = dialect.separator().charAt(0);
        boolean simple =
                dialect.separator().length() == 1 && separator <= '~' && !dialect.padded() && !dialect.isSpaced();
        return simple && events.readsCells() ? new PlainRows(separator, events) : null;
    }

    @Override
    protected int scan(Cells cells, int from) {
        char[] chars = cells.chars();
        Octets octets = cells.octets();
        int at = from;
        boolean filled = false;
        for (int field = 0; ; field++) {
            int start = at;
            at = octets.findQuoteOr(separators, LINE_BREAKS, start);
            int end = at;
            if (chars[at] == '"' && at == start) {
                end = octets.findQuoteOr(0, LINE_BREAKS, ++start);
                if (chars[end] != '"') {
                    return NOT_PLAIN;
                }
                at = end + 1;
            }
            cells.set(field, start, end);
            filled = filled || (start < end && CsvEvents.startsText(chars[start]));
            if (field == width - 1) {
                return filled ? at : NOT_PLAIN;
            }
            if (chars[at++] != separator) {
                return NOT_PLAIN;
            }
        }
    }
}
