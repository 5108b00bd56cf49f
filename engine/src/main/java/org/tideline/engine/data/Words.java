package org.tideline.engine.data;

import java.time.Instant;

/** Converts between boxed values and the 64-bit words that hold BIGINT, DOUBLE, BOOLEAN and TIMESTAMP unboxed. */
public final class Words {
    private Words() {}

    public static Object box(Type type, long word) {
        return switch ((Type.Scalar) type) {
            case BIGINT -> Long.valueOf(word);
            case DOUBLE -> Double.valueOf(Double.longBitsToDouble(word));
            case BOOLEAN -> Boolean.valueOf(word != 0);
            case TIMESTAMP -> Instant.ofEpochMilli(word);
            case STRING -> throw new IllegalArgumentException("STRING is not held in a word");
        };
    }

    public static long unbox(Type type, Object value) {
        return switch ((Type.Scalar) type) {
            case BIGINT -> (Long) value;
            case DOUBLE -> Double.doubleToRawLongBits(((Number) value).doubleValue());
            case BOOLEAN -> (Boolean) value ? 1 : 0;
            case TIMESTAMP -> ((Instant) value).toEpochMilli();
            case STRING -> throw new IllegalArgumentException("STRING is not held in a word");
        };
    }
}
