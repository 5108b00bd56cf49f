package org.tideline.simulator.csv;

import java.util.ArrayList;
import java.util.List;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.times.TypedTimes;

/** Works out how a file's lines are split, from the first of them. */
final class Separators {
    /** Of two that fit equally well, the earlier is less likely to be part of a value. */
    private static final List<String> USUAL = List.of("\t", ";", "|", ",");

    private static final int LINES_EXAMINED = 100;

    private final Sample start;
    private final int firstLine;

    Separators(Sample sample, int firstLine) {
        Chunk chunk = sample.asChunk();
        int end = chunk.offsetOfLine(firstLine + LINES_EXAMINED);
        start = new Sample(sample.text().substring(0, end), sample.complete() && end == chunk.length());
        this.firstLine = firstLine;
    }

    Dialect guess() {
        Dialect best = null;
        double bestFit = 0;
        for (String separator : USUAL) {
            if (start.text().contains(separator)) {
                Dialect dialect = dialectWith(separator);
                double fit = fit(dialect);
                if (fit > bestFit) {
                    best = dialect;
                    bestFit = fit;
                }
            }
        }
        return best != null ? best : new Dialect(isSpaced() ? " " : ",", false);
    }

    Dialect dialectWith(String separator) {
        Dialect plain = new Dialect(separator, false);
        if (plain.hasLooseQuotes() || !start.text().contains(separator + " ")) {
            return plain;
        }
        List<TableRow> rows = TableRow.allIn(start, plain, firstLine);
        int width = TableRow.usualWidth(rows);
        long padded = rows.stream()
                .filter(row -> row.width() > 1
                        && row.cell(1).startsWith(" ")
                        && (row.width() < 3
                                || row.cell(row.width() - 1).isEmpty()
                                || row.cell(row.width() - 1).startsWith(" ")))
                .count();
        return new Dialect(separator, width > 1 && padded * 4 >= rows.size() * 3L);
    }

    /** About how many lines it splits into the same number of cells; 0 if it is not the separator. */
    private double fit(Dialect dialect) {
        List<TableRow> rows = TableRow.allIn(start, dialect, firstLine);
        List<TableRow> split = new ArrayList<>();
        for (TableRow row : rows) {
            if (row.width() > 1) {
                split.add(row);
            }
        }
        int width = TableRow.usualWidth(split);
        int regular = 0;
        int logLines = 0;
        for (TableRow row : split) {
            regular += row.width() == width ? 1 : 0;
            logLines += isLogLine(row, dialect) ? 1 : 0;
        }
        boolean plausible = split.size() * 2 >= rows.size() && logLines * 2 <= split.size();
        return (plausible && regular > 0) ? regular + tieBreak(split.get(split.size() - 1)) : 0;
    }

    /** Below 1, and the larger the more numbers and times the split brings out. */
    private static double tieBreak(TableRow row) {
        CellLook look = new CellLook();
        int values = 0;
        for (String cell : row.cells()) {
            values += Math.max(0, look.vote(cell));
        }
        return values / (values + 1.0);
    }

    /** Whether the separator is only a comma before a log's milliseconds, or somewhere in its message. */
    private static boolean isLogLine(TableRow row, Dialect dialect) {
        String first = row.cell(0);
        if (first.indexOf(':') < 0 || first.indexOf(' ') < 0) {
            return false;
        }
        String second = row.cell(1);
        if (dialect.separator().equals(",")
                && second.length() > 4
                && (second.charAt(3) == ' ' || second.charAt(3) == ']')) {
            if ((first + "," + second.substring(0, 3)).matches(".*\\d:\\d\\d:\\d\\d,\\d{3}")) {
                return true;
            }
        }
        return first.split(" ", 4).length == 4
                && first.matches(".*\\d:\\d\\d:\\d\\d.*")
                && !TypedTimes.looksLikeTime(first);
    }

    private boolean isSpaced() {
        List<TableRow> rows = TableRow.allIn(start, new Dialect(" ", false), firstLine);
        long split = rows.stream()
                .filter(row -> row.width() > 1 && !TypedTimes.looksLikeTime(String.join(" ", row.cells())))
                .count();
        return !rows.isEmpty() && rows.get(0).width() > 1 && split * 2 > rows.size();
    }
}
