package org.tideline.simulator.csv;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.values.EventBuilder;

/** Makes events of a table's rows. Rows without any text are passed over. */
final class CsvEvents extends CsvRecords {
    private static final Texts TEXTS = Texts.of(CsvEvents.class);

    private final EventBuilder events;
    private final int width;
    private final boolean spaced;
    private final RestOfLine rest = new RestOfLine();
    private int cells;
    private int filledCells;

    CsvEvents(CsvFormat format, EventBuilder events) {
        super(format.dialect(), PlainRows.of(format.dialect(), events));
        this.events = events;
        width = events.types().size();
        spaced = format.dialect().isSpaced();
    }

    /** Whether a cell that starts so is surely not blank. */
    static boolean startsText(char first) {
        return first > ' ';
    }

    @Override
    void begin() {
        events.begin();
        cells = 0;
        filledCells = 0;
        if (spaced) {
            rest.clear();
        }
    }

    @Override
    void cell(char[] chars, int from, int to, boolean quoted) {
        if (spaced && !isOwnCell(chars, from, to, quoted)) {
            return;
        }
        if (cells < width) {
            events.text(cells, chars, from, to);
        }
        cells++;
        if (from < to && (startsText(chars[from]) || !new String(chars, from, to - from).isBlank())) {
            filledCells = cells;
        }
    }

    @Override
    @Nullable
    Message accept(int line) {
        if (spaced && !rest.isEmpty()) {
            char[] text = rest.text().toCharArray();
            events.text(cells, text, 0, text.length);
            filledCells = ++cells;
        }
        if (filledCells == 0) {
            return null;
        }
        return cells < width || filledCells > width ? TEXTS.message("wrongWidth", cells, width) : events.end(line);
    }

    @Override
    void reject(int line, Message reason, String text) {
        events.reject(line, reason, text);
    }

    private boolean isOwnCell(char[] chars, int from, int to, boolean quoted) {
        if (cells == width - 1) {
            rest.add(chars, from, to, quoted);
            return false;
        }
        return from < to || quoted;
    }
}
