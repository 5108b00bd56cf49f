package org.tideline.engine.operator;

import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.state.Keys;

/** Reads the key of a stream's rows, as {@link Keys} describes it. It is for one thread. */
public final class RowKey {
    private final Expression[] parts;
    private final Cell scratch = new Cell();

    public RowKey(StreamShape stream) {
        // The node that keyed the stream has already counted these fields as read.
        Scope scope = new Scope(stream.schema(), stream.timed(), ZoneOffset.UTC);
        parts = stream.key().stream().map(scope::field).toArray(Expression[]::new);
    }

    /** The key fields, named as the pipeline writes them. */
    public static List<Field> fields(StreamShape stream) {
        return stream.key().stream()
                .map(name ->
                        new Field(name, FieldPath.require(stream.schema(), name).type()))
                .toList();
    }

    public Object of(Row row) {
        if (parts.length == 1) {
            return Keys.of(parts[0].value(row, scratch));
        }
        if (parts.length == 0) {
            return Keys.NONE;
        }
        @Nullable Object[] values = new Object[parts.length];
        for (int index = 0; index < parts.length; index++) {
            values[index] = parts[index].value(row, scratch);
        }
        return Arrays.asList(values);
    }

    public void ofEach(Stretch rows, Object[] into) {
        for (int index = 0; index < rows.size(); index++) {
            into[index] = of(rows.row(index));
        }
    }

    /** Writes a key to a row's first {@code fields} fields. */
    public static void write(Object key, int fields, Row target) {
        for (int field = 0; field < fields; field++) {
            target.set(field, Keys.part(key, field));
        }
    }
}
