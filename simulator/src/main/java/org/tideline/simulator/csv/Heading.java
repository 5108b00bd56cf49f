package org.tideline.simulator.csv;

import java.util.List;
import java.util.Optional;
import org.tideline.engine.data.Field;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.events.Survey;

/** What stands above a surveyed table. It tells what the first lines of another such table are, one at a time. */
public final class Heading {
    /** What a line is, as far as it shows by itself. */
    public enum Line {
        HEADER,
        /** The names with spaces before them, which the values would keep. */
        PADDED_HEADER,
        REORDERED_HEADER,
        /** Without text, or just as in the surveyed title. */
        TITLE,
        /** Part of a title if a header follows, and else a row. */
        DOUBTFUL,
        ROW
    }

    private final Dialect dialect;
    private final int width;
    private final List<String> lines;
    private final List<String> names;
    private final CellLook look = new CellLook();

    private Heading(Dialect dialect, int width, List<String> lines) {
        this.dialect = dialect;
        this.width = width;
        this.lines = lines;
        names = namesIn(header());
    }

    /** None for other formats, and for a table that starts with its rows. One that is still empty may get a header. */
    public static Optional<Heading> of(Survey survey) {
        if (!(survey.format() instanceof CsvFormat format)) {
            return Optional.empty();
        }
        String start = survey.sample().text();
        List<String> lines = start.isBlank()
                ? List.of(String.join(
                        format.dialect().separator(), survey.columns().keySet()))
                : start.lines().limit(format.linesAbove()).toList();
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(new Heading(format.dialect(), survey.columns().size(), lines));
    }

    /** The last line above the rows. */
    public String header() {
        return lines.get(lines.size() - 1);
    }

    /** Lines count from 1. Quotes and letter case make no other header. */
    public Line kindOf(long number, String line) {
        if (number <= lines.size() && line.equals(lines.get((int) number - 1))) {
            return number == lines.size() ? Line.HEADER : Line.TITLE;
        }
        if (number > lines.size() + HeaderSearch.ROWS_EXAMINED) {
            return Line.ROW;
        }
        Optional<TableRow> row = rowIn(line, dialect);
        if (row.isEmpty() && !line.contains("\"")) {
            return Line.TITLE;
        }
        List<String> given = namesIn(line);
        if (!names.isEmpty() && given.size() == names.size() && given.containsAll(names)) {
            if (!given.equals(names)) {
                return Line.REORDERED_HEADER;
            }
            return isPadded(line) && !isPadded(header()) ? Line.PADDED_HEADER : Line.HEADER;
        }
        boolean doubtful = number < lines.size() || row.filter(this::mayBeTitle).isPresent();
        return doubtful ? Line.DOUBTFUL : Line.ROW;
    }

    /** A spreadsheet fills up a title's line with empty cells. */
    private boolean mayBeTitle(TableRow row) {
        boolean fits = row.width() >= width && (row.filledWidth() <= width || dialect.isSpaced());
        return !fits || (row.countFilled() * 2 <= width && row.cells().stream().noneMatch(cell -> look.vote(cell) > 0));
    }

    private List<String> namesIn(String line) {
        return rowIn(line, new Dialect(dialect.separator(), !dialect.hasLooseQuotes())).stream()
                .flatMap(row -> row.cells().stream().limit(row.filledWidth()))
                .map(Field::loose)
                .toList();
    }

    private boolean isPadded(String line) {
        return rowIn(line, dialect).stream()
                .flatMap(row -> row.cells().stream().skip(1))
                .anyMatch(cell -> cell.startsWith(" ") && !cell.isBlank());
    }

    /** None if it has no text, or a quote that it does not close. */
    private static Optional<TableRow> rowIn(String line, Dialect dialect) {
        return TableRow.allIn(new Sample(line, true), dialect, 1).stream().findFirst();
    }
}
