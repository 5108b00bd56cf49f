package org.tideline.ui.sheet;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.text.Texts;

/** Reads the clipboard: cells of a spreadsheet, CSV, a JSON array or JSON Lines. */
final class PastedText {
    private static final Texts TEXTS = Texts.of(PastedText.class);
    private static final int MOST_CHARACTERS = 2_000_000;

    private PastedText() {}

    static boolean isJson(String text) {
        return text.stripLeading().matches("(?s)(\\[\\s*)?\\{.*");
    }

    /** The first line of a table names the columns. */
    static Sheet sheetOf(String text) {
        if (isJson(text)) {
            return Sheet.of(new ValueKind.Rows().read(objectsIn(checked(text).strip())));
        }
        List<List<String>> lines = cellsOf(text);
        Sheet sheet = Sheet.of(null);
        for (String name : lines.get(0)) {
            sheet = sheet.withColumn(name);
        }
        int widest = lines.stream().mapToInt(List::size).max().orElse(0);
        if (widest > sheet.columns().size()) {
            throw TEXTS.error("paste.tooWide", widest, sheet.columns().size());
        }
        return sheet.withBlock(0, sheet.columns(), lines.subList(1, lines.size()));
    }

    static List<List<String>> cellsOf(String text) {
        String first = checked(text)
                .lines()
                .filter(line -> !line.isBlank())
                .findFirst()
                .orElseThrow();
        char separator = first.contains("\t") ? '\t' : first.contains(";") ? ';' : ',';
        try {
            return CsvReader.builder()
                    .fieldSeparator(separator)
                    .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                    .ofCsvRecord(text)
                    .stream()
                    .map(CsvRecord::getFields)
                    .map(cells -> cells.stream().map(String::strip).toList())
                    .toList();
        } catch (CsvParseException e) {
            throw TEXTS.error("paste.unreadable");
        }
    }

    private static Object objectsIn(String text) {
        return text.startsWith("[")
                ? requireNonNull(PipelineReader.parseValue(text))
                : text.lines()
                        .filter(line -> !line.isBlank())
                        .map(PipelineReader::parseValue)
                        .toList();
    }

    private static String checked(String text) {
        if (text.isBlank()) {
            throw TEXTS.error("paste.empty");
        }
        if (text.length() > MOST_CHARACTERS) {
            throw TEXTS.error("paste.tooLong", MOST_CHARACTERS);
        }
        return text;
    }
}
