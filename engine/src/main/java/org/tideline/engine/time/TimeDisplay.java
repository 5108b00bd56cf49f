package org.tideline.engine.time;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;

/** Spells times for people, in the style that a pipeline's events were given in. */
public record TimeDisplay(TimeStyle style, ZoneId zone) {
    private static final Texts TEXTS = Texts.of(TimeDisplay.class);
    private static final MathContext SHOWN_DIGITS = new MathContext(12);
    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("uuuu-MM-dd", Locale.ROOT);
    private static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("HH:mm:ss", Locale.ROOT);
    private static final DateTimeFormatter MILLIS = DateTimeFormatter.ofPattern("HH:mm:ss.SSS", Locale.ROOT);

    /** A time or a watermark in full. */
    public String full(long time) {
        return spell(time, style == TimeStyle.DATE_TIME);
    }

    /** A time or a watermark without its date, for where space is short. */
    public String brief(long time) {
        return spell(time, false);
    }

    /** Any boxed value, with the times in it spelled in full. */
    public String value(@Nullable Object value) {
        if (value instanceof Instant time) {
            return full(time.toEpochMilli());
        }
        if (value instanceof Double real && Math.abs(real) < 1e12 && Math.abs(real) > 1e-6) {
            return new BigDecimal(real, SHOWN_DIGITS).stripTrailingZeros().toPlainString();
        }
        if (value instanceof List<?> elements) {
            return elements.stream().map(this::value).collect(Collectors.joining(", ", "[", "]"));
        }
        if (value instanceof Map<?, ?> fields) {
            return fields.entrySet().stream()
                    .map(field -> field.getKey() + ": " + value(field.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value == null ? "NULL" : value.toString();
    }

    public String date(long time) {
        return DATE.format(Instant.ofEpochMilli(time).atZone(zone));
    }

    private String spell(long time, boolean withDate) {
        if (time == Times.NO_WATERMARK) {
            return TEXTS.text("time.none");
        }
        if (time == Times.FINAL_WATERMARK) {
            return TEXTS.text("time.final");
        }
        if (style == TimeStyle.ELAPSED) {
            return TEXTS.text(
                    "time.seconds",
                    BigDecimal.valueOf(time, 3).stripTrailingZeros().toPlainString());
        }
        String clock = (time % 1000 == 0 ? SECONDS : MILLIS)
                .format(Instant.ofEpochMilli(time).atZone(zone));
        return withDate ? date(time) + " " + clock : clock;
    }
}
