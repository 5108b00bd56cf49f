package org.tideline.simulator.csv;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.chunks.Chunk;
import org.tideline.simulator.chunks.Sample;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.events.TextEvents;
import org.tideline.simulator.values.DecimalMark;
import org.tideline.simulator.values.Notation;

/** Works out all that a pipeline leaves unsaid about a delimited file. */
public final class CsvSurvey {
    private static final Texts TEXTS = Texts.of(CsvSurvey.class);
    private static final String SEPARATOR_LINE = "sep=";
    private static final Map<String, String> SEPARATOR_NAMES =
            Map.of(",", "comma", ";", "semicolon", "\t", "tab", " ", "space");

    private final Sample sample;
    private final CsvOptions options;
    private final Findings findings;

    private CsvSurvey(Sample sample, CsvOptions options, Findings findings) {
        this.sample = sample;
        this.options = options;
        this.findings = findings;
    }

    public static Survey of(TextSource source, CsvOptions options, Findings findings) {
        return new CsvSurvey(Sample.ofLines(source), options, findings).survey(source);
    }

    private Survey survey(TextSource source) {
        String announced = announcedSeparator();
        int firstLine = 1 + requireNonNullElse(options.skipLines(), announced == null ? 0 : 1);
        Dialect dialect = dialect(announced, firstLine);
        List<TableRow> rows = TableRow.allIn(sample, dialect, firstLine);
        if (rows.isEmpty()) {
            if (options.columns().isEmpty()) {
                throw new DataException(TEXTS.message("empty", source.origin()));
            }
            return surveyOf(List.of(), options.columns(), new CsvFormat(dialect, firstLine - 1));
        }
        HeaderSearch.Start start = new HeaderSearch(rows, dialect).find(options);
        TableRow first = rows.get(start.row());
        TableRow header = start.header() ? first : null;
        List<TableRow> body = rows.subList(start.row() + (start.header() ? 1 : 0), rows.size());
        int titleLines = start.row() == 0 ? firstLine - 1 : first.line() - 1;
        report(start, titleLines);
        int linesAbove = header == null
                ? titleLines
                : header.line() + Chunk.of(String.join(" ", header.cells())).countLineBreaks();
        int width = widthOf(header, body, dialect);
        TextEvents.requireFewFields(source, width);
        return surveyOf(body, ColumnNames.of(header, width, options.columns()), new CsvFormat(dialect, linesAbove));
    }

    /** Excel reads a first line such as {@code sep=;}, so exporters write one. */
    private @Nullable String announcedSeparator() {
        String line =
                sample.text().startsWith(SEPARATOR_LINE) ? sample.asChunk().lines(1, 2) : "";
        return line.length() == SEPARATOR_LINE.length() + 1 && !line.endsWith("\"")
                ? line.substring(SEPARATOR_LINE.length())
                : null;
    }

    private Dialect dialect(@Nullable String announced, int firstLine) {
        Separators separators = new Separators(sample, firstLine);
        if (options.delimiter() != null) {
            return separators.dialectWith(options.delimiter());
        }
        Dialect dialect = announced != null ? separators.dialectWith(announced) : separators.guess();
        findings.say(TEXTS.message(
                "found." + SEPARATOR_NAMES.getOrDefault(dialect.separator(), "separator"), dialect.separator()));
        findings.keep("delimiter", dialect.separator());
        return dialect;
    }

    private void report(HeaderSearch.Start start, int titleLines) {
        if (options.skipLines() == null && titleLines > 0) {
            findings.say(TEXTS.message("found.title", titleLines));
            findings.keep("skipLines", (long) titleLines);
        }
        if (options.header() == null) {
            if (!start.header() && options.columns().isEmpty()) {
                findings.say(TEXTS.message("found.noHeader"));
            }
            findings.keep("header", start.header());
        }
    }

    private int widthOf(@Nullable TableRow header, List<TableRow> body, Dialect dialect) {
        if (dialect.isSpaced() && header == null) {
            return options.columns().isEmpty()
                    ? leastUsualWidth(body)
                    : options.columns().size();
        }
        int width = header == null ? TableRow.usualWidth(body) : header.width();
        // A separator at the end of each line makes no column.
        int filled = header == null ? options.columns().size() : header.filledWidth();
        for (TableRow row : body) {
            filled = Math.max(filled, row.width() == width ? row.filledWidth() : 0);
        }
        return Math.min(width, filled);
    }

    /** The words that a log's lines have at least, leaving out stray ones such as those of a stack trace. */
    private static int leastUsualWidth(List<TableRow> body) {
        boolean digitFirst = startsWithDigit(body.get(0));
        return body.stream()
                .filter(row -> !digitFirst || startsWithDigit(row))
                .mapToInt(TableRow::width)
                .sorted()
                .skip(body.size() / 100)
                .findFirst()
                .orElse(body.get(0).width());
    }

    private static boolean startsWithDigit(TableRow row) {
        return row.cell(0).matches("\\[?\\d.*");
    }

    private Survey surveyOf(List<TableRow> body, List<String> names, CsvFormat format) {
        int width = names.size();
        boolean spaced = format.dialect().isSpaced();
        List<TableRow> regular = new ArrayList<>();
        for (TableRow row : body) {
            if (row.width() >= width && (spaced || row.filledWidth() <= width)) {
                regular.add(row);
            }
        }
        Map<String, List<@Nullable Object>> columns = new LinkedHashMap<>();
        for (int column = 0; column < width; column++) {
            List<@Nullable Object> values = new ArrayList<>(regular.size());
            for (TableRow row : regular) {
                values.add(
                        spaced && column == width - 1
                                ? String.join("_", row.cells().subList(column, row.width()))
                                : row.cell(column));
            }
            columns.put(names.get(column), values);
        }
        return new Survey(
                sample, format, new Notation(true, decimalMark(columns, format.dialect())), columns, List.of());
    }

    private DecimalMark decimalMark(Map<String, List<@Nullable Object>> columns, Dialect dialect) {
        if (options.decimalMark() != null) {
            return options.decimalMark();
        }
        DecimalMark mark = DecimalMarks.guess(columns.values(), dialect);
        if (mark == DecimalMark.COMMA) {
            findings.say(TEXTS.message("found.decimalComma"));
        }
        if (mark == DecimalMark.COMMA || mark == DecimalMark.POINT) {
            findings.keep("decimalMark", mark.name().toLowerCase(Locale.ROOT));
        }
        return mark;
    }
}
