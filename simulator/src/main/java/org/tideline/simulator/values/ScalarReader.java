package org.tideline.simulator.values;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonParser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Json;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.times.TimeReader;
import org.tideline.simulator.times.TimeSpelling;

/** Reads a value without parts, from its text. */
final class ScalarReader implements ValueReader {
    private static final Texts TEXTS = Texts.of(ScalarReader.class);

    private final Type type;
    private final Readers shared;
    private final NumberReader numbers;
    private final FieldStrings strings;
    private final @Nullable TimeReader times;
    private final boolean cells;
    private final boolean declared;
    private final Row scratch;
    private Type learnt;

    ScalarReader(Type type, List<String> path, Readers shared) {
        this.type = type;
        this.shared = shared;
        learnt = type;
        numbers = shared.numbers();
        strings = new FieldStrings(shared.pool());
        cells = shared.rules().notation().cells();
        declared = shared.rules().declared().contains(path);
        TimeSpelling spelling = shared.rules().spellings().get(path);
        times = spelling == null ? null : new TimeReader(spelling);
        scratch = new Row(Schema.of(new Field("", type)));
    }

    static @Nullable Boolean truthOf(String text) {
        String word = text.strip();
        return word.equalsIgnoreCase("true") ? Boolean.TRUE : word.equalsIgnoreCase("false") ? Boolean.FALSE : null;
    }

    /** Whether the reading depends on more than the value's text. */
    boolean isOpen() {
        return Types.isOpen(type);
    }

    void read(char[] chars, int from, int to, Row row, int field) {
        if (from == to && (cells || type != Type.Scalar.STRING)) {
            row.setNull(field);
        } else if (type == Type.Scalar.STRING) {
            row.setObject(field, strings.get(chars, from, to));
        } else if (type == Type.Scalar.BIGINT) {
            readWhole(chars, from, to, row, field);
        } else if (times != null) {
            readTime(times, chars, from, to, row, field);
        } else if (type == Type.Scalar.DOUBLE) {
            readReal(chars, from, to, row, field);
        } else if (type == Type.Scalar.BOOLEAN) {
            readTruth(strings.get(chars, from, to), row, field);
        } else {
            row.setObject(field, readOpen(new String(chars, from, to - from)));
        }
    }

    /** Reads a field's cells into the rows from {@code first} on. */
    void readColumn(Cells from, int field, Row rows, int first) {
        if (type == Type.Scalar.STRING) {
            readStrings(from, field, rows, first);
            return;
        }
        boolean counts = type == Type.Scalar.BIGINT || (times != null && times.readsCounts());
        for (int row = 0, at = Cells.columnAt(field); row < from.rows; row++, at += 2) {
            int start = from.bounds[at];
            int end = from.bounds[at + 1];
            rows.moveTo(first + row);
            long number = counts ? from.octets.number(start, end) : Octets.NO_NUMBER;
            if (number != Octets.NO_NUMBER) {
                rows.setWord(
                        field,
                        type == Type.Scalar.BIGINT
                                ? number
                                : requireNonNull(times).read(number));
            } else {
                read(from.chars, start, end, rows, field);
            }
        }
    }

    private void readStrings(Cells from, int field, Row rows, int first) {
        strings.foresee(from, field);
        for (int row = 0, at = Cells.columnAt(field); row < from.rows; row++, at += 2) {
            int start = from.bounds[at];
            int end = from.bounds[at + 1];
            rows.moveTo(first + row);
            if (start == end && (cells || start == Cells.ABSENT)) {
                rows.setNull(field);
            } else {
                rows.setObject(field, strings.get(from.chars, start, end, row));
            }
        }
    }

    @Override
    public @Nullable Object readPresent(JsonParser parser) throws IOException {
        if (!isOpen() && parser.currentToken().isScalarValue()) {
            char[] chars = parser.getTextCharacters();
            int from = parser.getTextOffset();
            read(chars, from, from + parser.getTextLength(), scratch, 0);
            return scratch.get(0);
        }
        Object json = requireNonNull(Json.read(parser));
        if (isOpen()) {
            return readOpen(json);
        }
        if (type != Type.Scalar.STRING && json instanceof Map<?, ?> members && members.isEmpty()) {
            return null;
        }
        char[] text = JsonText.of(json).toCharArray();
        read(text, 0, text.length, scratch, 0);
        return scratch.get(0);
    }

    @Override
    public Type takeLearntType() {
        Type taken = learnt;
        learnt = type;
        return taken;
    }

    private String readOpen(Object value) {
        learn(shared.typeOf(value));
        return JsonText.of(value);
    }

    private void readWhole(char[] chars, int from, int to, Row row, int field) {
        NumberReader.Kind kind = numbers.read(chars, from, to);
        if (kind == NumberReader.Kind.WHOLE) {
            row.setWord(field, numbers.whole());
        } else {
            row.set(field, readOddWhole(kind, new String(chars, from, to - from)));
        }
    }

    private @Nullable Long readOddWhole(NumberReader.Kind kind, String text) {
        if (kind == NumberReader.Kind.MISSING) {
            return null;
        }
        if (kind == NumberReader.Kind.DECIMAL && !declared && shared.rules().widens()) {
            learn(Type.Scalar.DOUBLE);
            return null;
        }
        boolean numeric = kind == NumberReader.Kind.DECIMAL || (kind == NumberReader.Kind.CODE && declared);
        double real = numbers.real();
        if (numeric && real == Math.rint(real) && Math.abs(real) < 0x1p53) {
            return (long) real;
        }
        throw misfit(kind, "misfit.whole", text);
    }

    private void readReal(char[] chars, int from, int to, Row row, int field) {
        NumberReader.Kind kind = numbers.read(chars, from, to);
        if (kind == NumberReader.Kind.WHOLE) {
            row.setWord(field, Double.doubleToRawLongBits((double) numbers.whole()));
        } else if (kind == NumberReader.Kind.DECIMAL
                || kind == NumberReader.Kind.HUGE
                || (kind == NumberReader.Kind.CODE && declared)) {
            row.setWord(field, Double.doubleToRawLongBits(numbers.real()));
        } else if (kind == NumberReader.Kind.MISSING) {
            row.setNull(field);
        } else {
            throw misfit(kind, "misfit.number", new String(chars, from, to - from));
        }
    }

    private static void readTime(TimeReader reader, char[] chars, int from, int to, Row row, int field) {
        if (!Character.isDigit(chars[from]) && NumberReader.isMissing(new String(chars, from, to - from))) {
            row.setNull(field);
        } else {
            row.setWord(field, reader.read(chars, from, to));
        }
    }

    private static void readTruth(String text, Row row, int field) {
        Boolean truth = truthOf(text);
        if (truth == null && !NumberReader.isMissing(text)) {
            throw TEXTS.error("misfit.truth", Hints.excerpt(text));
        }
        row.set(field, truth);
    }

    private void learn(Type seen) {
        shared.teach(() -> learnt = Types.widen(learnt, seen));
    }

    private static TidelineException misfit(NumberReader.Kind kind, String key, String text) {
        return TEXTS.error(kind == NumberReader.Kind.AMBIGUOUS ? "misfit.ambiguous" : key, Hints.excerpt(text));
    }
}
