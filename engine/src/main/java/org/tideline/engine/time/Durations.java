package org.tideline.engine.time;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Reads and writes durations such as {@code 500ms}, {@code 5s} and {@code 10min}, as milliseconds. */
public final class Durations {
    private static final Texts TEXTS = Texts.of(Durations.class);
    private static final Pattern SPELLING = Pattern.compile("([-+]?\\d{1,18}(?:\\.\\d{1,9})?)\\s*([a-z]*)");
    private static final BigDecimal LONGEST = BigDecimal.valueOf(365_000 * Unit.DAY.millis);

    private enum Unit {
        DAY(86_400_000, "d", "days?"),
        HOUR(3_600_000, "h", "hours?"),
        MINUTE(60_000, "min", "m|mins|minutes?"),
        SECOND(1000, "s", "secs?|seconds?"),
        MILLISECOND(1, "ms", "millis|milliseconds?");

        private final long millis;
        private final String symbol;
        private final Pattern otherNames;

        Unit(long millis, String symbol, String otherNames) {
            this.millis = millis;
            this.symbol = symbol;
            this.otherNames = Pattern.compile(otherNames);
        }
    }

    private Durations() {}

    public static long parse(String text) {
        Matcher parts = SPELLING.matcher(text.strip().toLowerCase(Locale.ROOT));
        if (parts.matches()) {
            BigDecimal amount = new BigDecimal(parts.group(1));
            String name = parts.group(2);
            if (amount.signum() == 0 && name.isEmpty()) {
                return 0;
            }
            for (Unit unit : Unit.values()) {
                if (name.equals(unit.symbol) || unit.otherNames.matcher(name).matches()) {
                    return wholeMillis(amount.multiply(BigDecimal.valueOf(unit.millis)), text);
                }
            }
        }
        throw TEXTS.error("duration.unreadable", Hints.excerpt(text));
    }

    /** The spelling in the largest unit that fits, which {@link #parse} reads back. */
    public static String format(long millis) {
        if (Math.abs(millis) > Unit.SECOND.millis && millis % Unit.SECOND.millis != 0) {
            return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString() + Unit.SECOND.symbol;
        }
        for (Unit unit : Unit.values()) {
            if (millis != 0 && millis % unit.millis == 0) {
                return millis / unit.millis + unit.symbol;
            }
        }
        return "0s";
    }

    /** A measured duration for people, to about three digits. */
    public static Message spell(long millis) {
        Unit unit = Arrays.stream(Unit.values())
                .filter(each -> Math.abs(millis) >= (each == Unit.SECOND ? 1 : 2) * each.millis)
                .findFirst()
                .orElse(Unit.MILLISECOND);
        BigDecimal amount = BigDecimal.valueOf((double) millis / unit.millis);
        return TEXTS.message(
                "duration." + unit.symbol,
                amount.precision() - amount.scale() > 3
                        ? amount.setScale(0, RoundingMode.HALF_UP)
                        : amount.round(new MathContext(3)));
    }

    private static long wholeMillis(BigDecimal millis, String text) {
        if (millis.abs().compareTo(LONGEST) > 0 || millis.stripTrailingZeros().scale() > 0) {
            throw TEXTS.error("duration.outOfRange", text);
        }
        return millis.longValue();
    }
}
