package org.tideline.simulator.importing;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;

/** The first rows of a file, with all their fields. */
public record FileSample(Schema schema, List<Row> rows) {
    private static final int MOST_ROWS = 3000;

    public static FileSample of(SourceData data) {
        BitSet all = new BitSet();
        all.set(0, data.schema().size());
        List<Row> rows = new ArrayList<>();
        try (EventReader reader = data.open(all)) {
            while (rows.size() < MOST_ROWS) {
                EventBatch batch = reader.next();
                if (batch == null) {
                    break;
                }
                IntStream.range(0, Math.min(batch.size(), MOST_ROWS - rows.size()))
                        .forEach(index -> rows.add(batch.row(index).copy()));
            }
        }
        return new FileSample(data.schema(), rows);
    }

    /** Those that hold plain values, nested ones as {@code a.b}. */
    public List<String> fields() {
        return FieldPath.allNames(schema).stream()
                .filter(name -> FieldPath.require(schema, name).type() instanceof Type.Scalar)
                .toList();
    }

    /** A field's values as texts, with an empty one for NULL. */
    List<String> texts(String field) {
        FieldPath path = FieldPath.require(schema, field);
        return rows.stream()
                .map(path::valueIn)
                .map(value -> value instanceof Double real && Double.isFinite(real)
                        ? BigDecimal.valueOf(real).toPlainString()
                        : Objects.toString(value, ""))
                .toList();
    }

    /** Whether one of the words of a field's own name, however they are joined, matches. */
    static boolean isNamed(String field, String pattern) {
        String words = field.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|[\\W_&&\\p{ASCII}]+", " ")
                .toLowerCase(Locale.ROOT);
        return Pattern.compile(pattern).matcher(words).find();
    }
}
