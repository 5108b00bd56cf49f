package org.tideline.engine.data;

/**
 * The type of a value. Boxed, the values are {@code Long}, {@code Double}, {@code Boolean}, {@code String},
 * {@code Instant}, {@code List} for an ARRAY and a {@code Map} in field order for a ROW. Any may be null.
 */
public sealed interface Type {
    /** Whether a value fits one unboxed 64-bit word. */
    default boolean isWord() {
        return false;
    }

    /** The types without parts. */
    enum Scalar implements Type {
        BIGINT,
        DOUBLE,
        BOOLEAN,
        STRING,
        TIMESTAMP;

        @Override
        public boolean isWord() {
            return this != STRING;
        }
    }

    /** An ARRAY. */
    record ArrayOf(Type element) implements Type {
        @Override
        public String toString() {
            return "ARRAY<" + element + ">";
        }
    }

    /** A ROW, such as a nested JSON object. */
    record RowOf(Schema schema) implements Type {
        @Override
        public String toString() {
            return "ROW<" + schema + ">";
        }
    }
}
