package org.tideline.simulator.csv;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.Sample;

/** One record of a file's start, as text. */
record TableRow(int line, List<String> cells) {
    /** The rows that hold any text, from this line on. */
    static List<TableRow> allIn(Sample sample, Dialect dialect, int firstLine) {
        Collector collector = new Collector(dialect, firstLine);
        Chunk chunk = sample.asChunk();
        chunk.dropLines(firstLine - 1);
        collector.parse(chunk);
        return collector.rows;
    }

    /** The most frequent number of cells; of two, the larger. */
    static int usualWidth(List<TableRow> rows) {
        Map<Integer, Integer> counts = new HashMap<>();
        int usual = 0;
        int most = 0;
        for (TableRow row : rows) {
            int count = counts.merge(row.width(), 1, Integer::sum);
            if (count > most || (count == most && row.width() > usual)) {
                usual = row.width();
                most = count;
            }
        }
        return usual;
    }

    int width() {
        return cells.size();
    }

    /** Empty beyond the row's end. */
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    /** The width without the blank cells at the end. */
    int filledWidth() {
        int width = cells.size();
        while (width > 0 && cells.get(width - 1).isBlank()) {
            width--;
        }
        return width;
    }

    int countFilled() {
        int filled = 0;
        for (String cell : cells) {
            filled += cell.isBlank() ? 0 : 1;
        }
        return filled;
    }

    private static final class Collector extends CsvRecords {
        private final List<TableRow> rows = new ArrayList<>();
        private final boolean spaced;
        private final int firstLine;
        private List<String> cells = new ArrayList<>();

        Collector(Dialect dialect, int firstLine) {
            super(dialect, null);
            spaced = dialect.isSpaced();
            this.firstLine = firstLine;
        }

        @Override
        void begin() {
            cells = new ArrayList<>();
        }

        @Override
        void cell(char[] chars, int from, int to, boolean quoted) {
            if (from < to || quoted || !spaced) {
                cells.add(new String(chars, from, to - from));
            }
        }

        @Override
        @Nullable
        Message accept(int line) {
            TableRow row = new TableRow(firstLine - 1 + line, cells);
            if (row.filledWidth() > 0) {
                rows.add(row);
            }
            return null;
        }

        @Override
        void reject(int line, Message reason, String text) {}
    }
}
