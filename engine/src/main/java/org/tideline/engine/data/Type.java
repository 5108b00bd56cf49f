package org.tideline.engine.data;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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

        private static final Map<String, String> SYNONYMS =
                Map.of("INT", "BIGINT", "INTEGER", "BIGINT", "FLOAT", "DOUBLE", "VARCHAR", "STRING");

        /** The type with this name or a common synonym, in any case. */
        public static Optional<Scalar> named(String given) {
            String name = given.strip().toUpperCase(Locale.ROOT);
            return Stream.of(values())
                    .filter(type -> type.name().equals(SYNONYMS.getOrDefault(name, name)))
                    .findFirst();
        }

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
