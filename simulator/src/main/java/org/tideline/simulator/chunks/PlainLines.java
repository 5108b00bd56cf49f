package org.tideline.simulator.chunks;

import org.tideline.simulator.values.Cells;
import org.tideline.simulator.values.EventBuilder;

/**
 * Takes the lines that need no grammar, which in most files is all of them, a block at a time. At any other line, and at
 * a block with a value that does not fit, it leaves a stretch to the format's parser. So it never refuses anything itself.
 */
public abstract class PlainLines {
    /** From {@link #scan}. */
    protected static final int NOT_PLAIN = -1;

    private static final int LONGEST_STRETCH = 1 << 16;

    private final EventBuilder events;
    private final Cells cells;
    private int offset;
    private int stretch = Cells.MOST_ROWS;
    private int nextTry;

    protected PlainLines(EventBuilder events) {
        this.events = events;
        cells = new Cells(events.types().size());
    }

    /** Looks at the line from which lines are about to be scanned. */
    protected void prepare(Cells text, int from) {}

    /** Sets the cells of a line that a line feed follows sooner or later, and says where its text ends. */
    protected abstract int scan(Cells text, int from);

    /** Whether the parser should hand back at this line of the chunk. */
    public final boolean isDueAt(int line) {
        return line >= nextTry;
    }

    /** Takes what it can of a chunk below these lines, and says how many lines are done then. */
    public final int take(Chunk chunk, int linesAbove) {
        if (linesAbove > 0 && !isDueAt(linesAbove + 1)) {
            return linesAbove;
        }
        int end = chunk.endOfLastLineFeed();
        int done = linesAbove;
        offset = chunk.offsetOfLine(done + 1);
        if (linesAbove == 0) {
            cells.setText(chunk.chars(), end);
        }
        if (offset < end) {
            prepare(cells, offset);
        }
        while (scanBlock(chunk.chars(), end) && events.addAll(cells, done + 1)) {
            done += cells.rows();
            chunk.noteLine(done + 1, offset);
        }
        stretch =
                done - linesAbove < Cells.MOST_ROWS / 4 ? Math.min(LONGEST_STRETCH, 2 * stretch) : Cells.MOST_ROWS / 4;
        nextTry = done + 1 + stretch;
        return done;
    }

    private boolean scanBlock(char[] chars, int end) {
        cells.clear();
        int at = offset;
        while (at < end && cells.rows() < Cells.MOST_ROWS) {
            int after = scan(cells, at);
            if (after == NOT_PLAIN) {
                break;
            }
            after += chars[after] == '\r' ? 1 : 0;
            if (chars[after] != '\n') {
                break;
            }
            cells.endRow();
            at = after + 1;
        }
        offset = at;
        return cells.rows() > 0;
    }
}
