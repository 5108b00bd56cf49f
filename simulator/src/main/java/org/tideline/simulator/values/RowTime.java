package org.tideline.simulator.values;

import java.time.Instant;
import java.util.StringJoiner;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.times.TimeReader;

/** Finds one of the two times in a row that has been read. For one thread. */
final class RowTime {
    private static final Texts TEXTS = Texts.of(RowTime.class);

    private final TimeRule rule;
    private final TimeReader reader;

    /** The top-level field that holds the time, or -1. */
    private final int field;

    RowTime(TimeRule rule) {
        this.rule = rule;
        reader = new TimeReader(rule.spelling());
        FieldPath first = rule.parts().get(0);
        field = rule.parts().size() == 1 && first.nested().isEmpty() ? first.index() : -1;
    }

    TimeRule rule() {
        return rule;
    }

    /** Throws a {@link TidelineException} if the row has no usable time. */
    long in(Row row) {
        return field >= 0 && !row.isNull(field) ? row.word(field) : fromParts(row);
    }

    private long fromParts(Row row) {
        StringJoiner joined = new StringJoiner(" ");
        for (FieldPath part : rule.parts()) {
            Object value = part.valueIn(row);
            if (value == null) {
                throw TEXTS.error("time.missing", rule.name());
            }
            if (value instanceof Instant time && rule.parts().size() == 1) {
                return time.toEpochMilli();
            }
            joined.add(value.toString());
        }
        try {
            return reader.read(joined.toString());
        } catch (TidelineException unreadable) {
            throw new TidelineException(ObjectReader.inField(rule.name(), unreadable));
        }
    }
}
