package org.tideline.engine.expression;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;

/** The expressions that read one field. */
final class FieldRead {
    private FieldRead() {}

    static Expression of(FieldPath path) {
        if (!path.nested().isEmpty()) {
            return new Nested(path);
        }
        return path.type().isWord() ? new OfWord(path.index(), path.type()) : new OfObject(path.index(), path.type());
    }

    private record OfWord(int field, Type type) implements Expression {
        @Override
        public boolean evaluate(Row row, Cell result) {
            result.word = row.word(field);
            return !row.isNull(field);
        }
    }

    private record OfObject(int field, Type type) implements Expression {
        @Override
        public boolean evaluate(Row row, Cell result) {
            Object value = row.object(field);
            if (value != null) {
                result.setObject(value);
            }
            return value != null;
        }

        @Override
        public @Nullable Object value(Row row, Cell scratch) {
            return row.object(field);
        }
    }

    private record Nested(FieldPath path) implements Expression {
        @Override
        public Type type() {
            return path.type();
        }

        @Override
        public boolean evaluate(Row row, Cell result) {
            Object value = path.valueIn(row);
            if (value != null) {
                result.setBoxed(path.type(), value);
            }
            return value != null;
        }
    }
}
