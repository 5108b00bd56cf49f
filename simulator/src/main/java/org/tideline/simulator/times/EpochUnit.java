package org.tideline.simulator.times;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** What a number counts since 1970. */
enum EpochUnit {
    SECONDS("epoch-s", 10),
    MILLISECONDS("epoch-ms", 13),
    MICROSECONDS("epoch-us", 16),
    NANOSECONDS("epoch-ns", 19);

    /** Beyond every time that an event may have. */
    private static final long FAR_AWAY = Long.MAX_VALUE / 1000;

    private final String format;
    private final int digits;

    EpochUnit(String format, int digits) {
        this.format = format;
        this.digits = digits;
    }

    static @Nullable EpochUnit named(String format) {
        for (EpochUnit unit : values()) {
            if (unit.format.equalsIgnoreCase(format)) {
                return unit;
            }
        }
        return null;
    }

    /** The unit in which this is a time of our days, if there is one. */
    static @Nullable EpochUnit evidentFrom(BigDecimal number) {
        for (EpochUnit unit : values()) {
            if (unit.digits == number.precision() - number.scale()) {
                return unit;
            }
        }
        return null;
    }

    String format() {
        return format;
    }

    long toMillis(long count) {
        if (this == MILLISECONDS) {
            return count;
        }
        return this == SECONDS ? Math.min(count, FAR_AWAY) * 1000 : count / (this == MICROSECONDS ? 1000 : 1_000_000);
    }

    long toMillis(BigDecimal count) {
        BigDecimal millis = count.scaleByPowerOfTen(MILLISECONDS.digits - digits);
        return millis.abs().compareTo(BigDecimal.valueOf(FAR_AWAY)) > 0
                ? FAR_AWAY
                : millis.setScale(0, RoundingMode.FLOOR).longValue();
    }
}
