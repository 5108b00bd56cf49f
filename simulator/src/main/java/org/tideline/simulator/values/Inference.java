package org.tideline.simulator.values;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;

/**
 * Works out a field's type from its first values. Where three in four are of one kind, that is the type and the rest
 * are misfits; any other mixture is text, and so is a field with a value such as 007.
 */
public final class Inference {
    private enum Kind {
        WHOLE,
        DECIMAL,
        HUGE,
        CODE,
        TRUTH,
        ARRAY,
        OBJECT,
        TEXT,
        MISSING
    }

    private final Notation notation;
    private final NumberReader numbers;

    public Inference(Notation notation) {
        this.notation = notation;
        numbers = new NumberReader(notation.decimalMark());
    }

    /** The values of these objects by name, with the names in the order in which they first appear. */
    public static Map<String, List<@Nullable Object>> columnsOf(List<? extends @Nullable Object> objects) {
        Map<String, List<@Nullable Object>> columns = new LinkedHashMap<>();
        for (Object object : objects) {
            if (object instanceof Map<?, ?> members) {
                members.forEach((name, value) -> columns.computeIfAbsent((String) name, unused -> new ArrayList<>())
                        .add(value));
            }
        }
        return columns;
    }

    public Schema schemaOf(Map<String, List<@Nullable Object>> columns) {
        List<Field> fields = new ArrayList<>();
        columns.forEach((name, values) -> fields.add(new Field(name, typeOf(values))));
        return new Schema(fields);
    }

    /** {@link Types#OPEN} if the values say nothing. */
    public Type typeOf(List<? extends @Nullable Object> values) {
        if (!notation.cells() && isAllText(values)) {
            return Type.Scalar.STRING;
        }
        Tally counts = new Tally();
        for (Object value : values) {
            counts.add(kindOf(value));
        }
        int telling = values.size() - counts.of(Kind.MISSING);
        int needed = telling - telling / 4;
        int decimals = counts.of(Kind.DECIMAL);
        int huge = counts.of(Kind.HUGE);
        if (telling == 0) {
            return Types.OPEN;
        }
        if (counts.of(Kind.WHOLE) + decimals + huge >= needed) {
            if (counts.of(Kind.CODE) > 0 || (huge > 0 && decimals == 0)) {
                return Type.Scalar.STRING;
            }
            return decimals > 0 ? Type.Scalar.DOUBLE : Type.Scalar.BIGINT;
        }
        if (counts.of(Kind.OBJECT) >= needed) {
            return Types.rowOf(schemaOf(columnsOf(values)));
        }
        if (counts.of(Kind.ARRAY) >= needed) {
            return new Type.ArrayOf(typeOf(elementsOf(values)));
        }
        return counts.of(Kind.TRUTH) >= needed ? Type.Scalar.BOOLEAN : Type.Scalar.STRING;
    }

    /** JSON says which values are text, so "12" counts as a number only beside real ones. */
    private static boolean isAllText(List<? extends @Nullable Object> values) {
        boolean any = false;
        for (Object value : values) {
            if (value != null && !(value instanceof String)) {
                return false;
            }
            any |= value != null;
        }
        return any;
    }

    private static List<@Nullable Object> elementsOf(List<? extends @Nullable Object> values) {
        List<@Nullable Object> elements = new ArrayList<>();
        for (Object value : values) {
            if (value instanceof List<?> list) {
                elements.addAll(list);
            }
        }
        return elements;
    }

    private Kind kindOf(@Nullable Object value) {
        if (value instanceof String text) {
            return kindOfText(text);
        }
        if (value instanceof Number) {
            return value instanceof Long ? Kind.WHOLE : value instanceof Double ? Kind.DECIMAL : Kind.HUGE;
        }
        if (value instanceof Map<?, ?> members) {
            return members.isEmpty() ? Kind.MISSING : Kind.OBJECT;
        }
        return value == null ? Kind.MISSING : value instanceof List ? Kind.ARRAY : Kind.TRUTH;
    }

    private Kind kindOfText(String text) {
        return switch (numbers.read(text)) {
            case WHOLE -> Kind.WHOLE;
            case DECIMAL, AMBIGUOUS -> Kind.DECIMAL;
            case HUGE -> Kind.HUGE;
            case CODE -> Kind.CODE;
            case MISSING -> Kind.MISSING;
            case OTHER -> ScalarReader.truthOf(text) != null ? Kind.TRUTH : Kind.TEXT;
        };
    }

    private static final class Tally {
        private final Map<Kind, Integer> counts = new EnumMap<>(Kind.class);

        void add(Kind kind) {
            counts.put(kind, of(kind) + 1);
        }

        int of(Kind kind) {
            return counts.getOrDefault(kind, 0);
        }
    }
}
