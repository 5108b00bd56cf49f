package org.tideline.engine.expression.term;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Fits numbers into Flink's numeric types. */
public final class Numbers {
    /** Flink cuts a fraction off, and reads a lone point as zero. */
    private static final Pattern WHOLE = Pattern.compile("([+-]?)(?=[\\d.])(\\d*+)(?:\\.\\d*+)?");

    private static final int LONGEST_DECIMAL_TEXT = 1000;

    private Numbers() {}

    /** Overflows as an integer of this type does. */
    public static long wrap(long value, SqlType type) {
        int spare = type.spareBits();
        return (value << spare) >> spare;
    }

    static long truncate(double value, SqlType type) {
        return type.spareBits() == 0 ? (long) value : wrap((int) value, type);
    }

    /** Rounds to the type's scale; null if the digits before the point do not fit. */
    public static @Nullable BigDecimal fit(BigDecimal value, SqlType type) {
        // Settled before scaling, which for 1e999999999 would take minutes.
        long magnitude = (long) value.precision() - value.scale();
        if (value.signum() == 0 || magnitude < -SqlType.MOST_DIGITS) {
            return BigDecimal.ZERO.setScale(type.scale(), RoundingMode.UNNECESSARY);
        }
        if (magnitude > SqlType.MOST_DIGITS) {
            return null;
        }
        BigDecimal rounded = value.setScale(type.scale(), RoundingMode.HALF_UP);
        return rounded.precision() > type.precision() ? null : rounded;
    }

    /** A finite Double, a Long or a BigDecimal, with the digits that it prints as. */
    public static BigDecimal exact(Object number) {
        if (number instanceof BigDecimal decimal) {
            return decimal;
        }
        return number instanceof Long whole ? BigDecimal.valueOf(whole) : BigDecimal.valueOf((Double) number);
    }

    /** To a number or a BOOLEAN; null if it does not fit. */
    public static @Nullable Object convert(Number value, SqlType target) {
        return switch (target.kind()) {
            case INTEGER -> value instanceof Double real ? truncate(real, target) : wrap(value.longValue(), target);
            case DECIMAL -> Double.isFinite(value.doubleValue()) ? fit(exact(value), target) : null;
            case BOOLEAN -> value.doubleValue() != 0;
            default -> value.doubleValue();
        };
    }

    /** Null if the text is not such a number. */
    public static @Nullable Object read(String text, SqlType target) {
        try {
            return switch (target.kind()) {
                case INTEGER -> readWhole(StringUtils.strip(text, " "), target);
                case DECIMAL -> text.length() > LONGEST_DECIMAL_TEXT ? null : fit(new BigDecimal(text.trim()), target);
                default -> Double.valueOf(text);
            };
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    private static @Nullable Long readWhole(String text, SqlType target) {
        Matcher parts = WHOLE.matcher(text);
        if (!parts.matches()) {
            return null;
        }
        long value = parts.end(2) == parts.start(2) ? 0 : Long.parseLong(text, 0, parts.end(2), 10);
        return wrap(value, target) == value ? value : null;
    }
}
