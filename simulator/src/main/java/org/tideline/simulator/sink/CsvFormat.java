package org.tideline.simulator.sink;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Sinks;
import org.tideline.simulator.times.IsoTimes;

/** CSV with a header. NULL is an empty cell, and an ARRAY or a ROW is JSON in one cell. */
final class CsvFormat implements RowFormat {
    private static final Pattern SIGNED_NUMBER = Pattern.compile("[-+][0-9.]*");

    private final CsvWriter csv;
    private final Type[] types;
    private final IsoTimes times;
    private final Sinks.Target target;
    private final boolean raw;
    private final int firstField;
    private final @Nullable String[] cells;
    private @Nullable NestedCells nested;

    CsvFormat(OutputStream out, Sinks.Target target, boolean raw) {
        this.target = target;
        this.raw = raw;
        Schema schema = target.shape().schema();
        csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QuoteStrategies.EMPTY)
                .build(out);
        times = new IsoTimes(target.zone());
        firstField = target.shape().retracting() ? 1 : 0;
        types = new Type[schema.size()];
        cells = new String[firstField + schema.size()];
        if (firstField > 0) {
            cells[0] = Sinks.CHANGE_FIELD;
        }
        for (int field = 0; field < types.length; field++) {
            types[field] = schema.field(field).type();
            cells[firstField + field] = asText(schema.field(field).name());
        }
        csv.writeRecord(cells);
    }

    @Override
    public void write(Row row) throws IOException {
        if (firstField > 0) {
            cells[0] = row.change().symbol();
        }
        for (int field = 0; field < types.length; field++) {
            cells[firstField + field] = row.isNull(field) ? null : cell(row, field);
        }
        try {
            csv.writeRecord(cells);
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    @Override
    public void flush() throws IOException {
        csv.flush();
    }

    private String cell(Row row, int field) throws IOException {
        if (!(types[field] instanceof Type.Scalar scalar)) {
            if (nested == null) {
                nested = new NestedCells(new JsonFactory(), new RowJson(Schema.of(), target.zone()));
            }
            return nested.spell(row.object(field));
        }
        return switch (scalar) {
            case BIGINT -> Long.toString(row.word(field));
            case DOUBLE -> NumberOutput.toString(Double.longBitsToDouble(row.word(field)), true);
            case BOOLEAN -> Boolean.toString(row.word(field) != 0);
            case TIMESTAMP -> times.spell(row.word(field));
            case STRING -> asText(String.valueOf(row.object(field)));
        };
    }

    /** A leading apostrophe stops a spreadsheet from running the text as a formula. */
    private String asText(String text) {
        return !raw && isFormula(text) ? "'" + text : text;
    }

    private static boolean isFormula(String text) {
        String visible = text.stripLeading();
        return !visible.isEmpty()
                && switch (visible.charAt(0)) {
                    case '=', '@', '＝', '＠', '＋', '－' -> true;
                    case '+', '-' -> !SIGNED_NUMBER.matcher(visible).matches();
                    default -> false;
                };
    }

    private record NestedCells(JsonFactory factory, RowJson values) {
        String spell(@Nullable Object value) throws IOException {
            StringWriter text = new StringWriter();
            try (JsonGenerator json = factory.createGenerator(text)) {
                values.writeValue(json, value);
            }
            return text.toString();
        }
    }
}
