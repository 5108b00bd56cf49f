package org.tideline.simulator.sink;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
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
    private static final int BUFFER_BYTES = 1 << 13;

    private final OutputStream out;
    private final Type[] types;

    /** One for each field, since each keeps the date that it wrote last. */
    private final IsoTimes[] times;

    private final Sinks.Target target;
    private final boolean raw;
    private final boolean retracting;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private int filled;
    private @Nullable NestedCells nested;

    CsvFormat(OutputStream out, Sinks.Target target, boolean raw) throws IOException {
        this.out = out;
        this.target = target;
        this.raw = raw;
        Schema schema = target.shape().schema();
        retracting = target.shape().retracting();
        types = new Type[schema.size()];
        times = new IsoTimes[schema.size()];
        if (retracting) {
            writeCell(Sinks.CHANGE_FIELD);
        }
        for (int field = 0; field < types.length; field++) {
            types[field] = schema.field(field).type();
            times[field] = new IsoTimes(target.zone());
            beginCell(field);
            writeCell(asText(schema.field(field).name()));
        }
        buffer[filled++] = '\n';
    }

    @Override
    public void write(Row row) throws IOException {
        if (retracting) {
            writeCell(row.change().symbol());
        }
        for (int field = 0; field < types.length; field++) {
            beginCell(field);
            if (!row.isNull(field)) {
                writeValue(row, field);
            }
        }
        makeRoom(1);
        buffer[filled++] = '\n';
    }

    @Override
    public void flush() throws IOException {
        drain();
        out.flush();
    }

    /** Leaves room for any number or time. */
    private void beginCell(int field) throws IOException {
        makeRoom(1 + IsoTimes.LONGEST);
        if (field > 0 || retracting) {
            buffer[filled++] = ',';
        }
    }

    private void writeValue(Row row, int field) throws IOException {
        Type type = types[field];
        if (type == Type.Scalar.BIGINT) {
            filled = NumberOutput.outputLong(row.word(field), buffer, filled);
        } else if (type == Type.Scalar.TIMESTAMP) {
            filled = times[field].write(row.word(field), buffer, filled);
        } else {
            writeCell(textOf(row, field));
        }
    }

    private String textOf(Row row, int field) throws IOException {
        if (row.object(field) instanceof String text) {
            return asText(text);
        }
        if (types[field] == Type.Scalar.DOUBLE) {
            return NumberOutput.toString(Double.longBitsToDouble(row.word(field)), true);
        }
        if (types[field] == Type.Scalar.BOOLEAN) {
            return Boolean.toString(row.word(field) != 0);
        }
        if (nested == null) {
            nested = new NestedCells(new JsonFactory(), new RowJson(Schema.of(), target.zone()));
        }
        return nested.spell(row.object(field));
    }

    private void writeCell(String text) throws IOException {
        makeRoom(text.length() + 1);
        if (!copyIfPlain(text)) {
            String cell = needsQuotes(text) ? '"' + text.replace("\"", "\"\"") + '"' : text;
            byte[] bytes = cell.getBytes(StandardCharsets.UTF_8);
            makeRoom(bytes.length + 1);
            if (bytes.length >= buffer.length) {
                out.write(bytes);
            } else {
                System.arraycopy(bytes, 0, buffer, filled, bytes.length);
                filled += bytes.length;
            }
        }
    }

    /** All that may need quotes is at or below the comma. */
    private boolean copyIfPlain(String text) {
        if (text.isEmpty() || text.length() >= buffer.length) {
            return false;
        }
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next <= ',' || next > '~') {
                return false;
            }
            buffer[filled + at] = (byte) next;
        }
        filled += text.length();
        return true;
    }

    /** Empty text has them to differ from NULL, and a leading # because some programs take it for a comment. */
    private static boolean needsQuotes(String text) {
        return text.isEmpty()
                || text.startsWith("#")
                || text.indexOf(',') >= 0
                || text.indexOf('"') >= 0
                || text.indexOf('\n') >= 0
                || text.indexOf('\r') >= 0;
    }

    private void makeRoom(int bytes) throws IOException {
        if (bytes > buffer.length - filled) {
            drain();
        }
    }

    private void drain() throws IOException {
        out.write(buffer, 0, filled);
        filled = 0;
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
