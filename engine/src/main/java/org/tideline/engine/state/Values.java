package org.tideline.engine.state;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The one order and the one serialised form of boxed values. The bytes of two values sort as the values do. */
public final class Values {
    public static final Comparator<@Nullable Object> ORDER = Values::compare;

    private static final int END = 0;
    private static final int NULL = 1;
    private static final int BOOLEAN = 2;
    private static final int BIGINT = 3;
    private static final int DOUBLE = 4;
    private static final int TIMESTAMP = 5;
    private static final int STRING = 6;
    private static final int ARRAY = 7;
    private static final int ROW = 8;

    private Values() {}

    /** Compares two values of one type. NULL comes first. */
    @SuppressWarnings("unchecked")
    public static int compare(@Nullable Object left, @Nullable Object right) {
        if (left instanceof String text && right instanceof String other) {
            return text.compareTo(other);
        }
        if (left == null || right == null) {
            return Boolean.compare(left != null, right != null);
        }
        if (left instanceof Comparable) {
            return ((Comparable<Object>) left).compareTo(right);
        }
        return Arrays.compare(parts(left), parts(right), ORDER);
    }

    public static void write(@Nullable Object value, StateOutput out) {
        if (value == null) {
            out.writeByte(NULL);
        } else if (value instanceof String text) {
            out.writeByte(STRING);
            out.writeString(text);
        } else if (value instanceof Long whole) {
            out.writeByte(BIGINT);
            out.writeOrderedLong(whole);
        } else if (value instanceof Double real) {
            out.writeByte(DOUBLE);
            out.writeOrderedLong(flipIfNegative(Double.doubleToLongBits(real)));
        } else if (value instanceof Instant time) {
            out.writeByte(TIMESTAMP);
            out.writeOrderedLong(time.toEpochMilli());
        } else if (value instanceof Boolean truth) {
            out.writeByte(BOOLEAN);
            out.writeBoolean(truth);
        } else {
            out.writeByte(value instanceof Map ? ROW : ARRAY);
            for (Object part : parts(value)) {
                write(part, out);
            }
            out.writeByte(END);
        }
    }

    public static @Nullable Object read(StateInput in) {
        return read(in.readByte(), in);
    }

    private static @Nullable Object read(int tag, StateInput in) {
        return switch (tag) {
            case NULL -> null;
            case BOOLEAN -> in.readBoolean();
            case BIGINT -> in.readOrderedLong();
            case DOUBLE -> Double.longBitsToDouble(flipIfNegative(in.readOrderedLong()));
            case TIMESTAMP -> Instant.ofEpochMilli(in.readOrderedLong());
            case STRING -> in.readString();
            case ARRAY -> readParts(in);
            case ROW -> rowOf(readParts(in));
            default -> throw new IllegalStateException("Not a value's tag: " + tag);
        };
    }

    private static List<@Nullable Object> readParts(StateInput in) {
        List<@Nullable Object> parts = new ArrayList<>();
        for (int tag = in.readByte(); tag != END; tag = in.readByte()) {
            parts.add(read(tag, in));
        }
        return parts;
    }

    /** An ARRAY's elements, or a ROW's names and values in turn. */
    private static @Nullable Object[] parts(Object value) {
        if (value instanceof Map<?, ?> row) {
            return row.entrySet().stream()
                    .flatMap(field -> Stream.of(field.getKey(), field.getValue()))
                    .toArray();
        }
        return ((List<?>) value).toArray();
    }

    private static Map<String, @Nullable Object> rowOf(List<@Nullable Object> parts) {
        Map<String, @Nullable Object> row = new LinkedHashMap<>();
        for (int index = 0; index < parts.size(); index += 2) {
            row.put((String) parts.get(index), parts.get(index + 1));
        }
        return row;
    }

    /** Makes a double's bits sort as signed numbers, and undoes that. */
    private static long flipIfNegative(long bits) {
        return bits < 0 ? bits ^ Long.MAX_VALUE : bits;
    }
}
