package org.tideline.codegen.events;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The ways of writing a time that exported code reads. */
public enum TimeForm {
    /** ISO 8601 in UTC, perhaps with a space for its T and without its Z. */
    UTC_TEXT(0),
    /** The same with any offset, or without one in the pipeline's time zone. Only Java reads it. */
    TEXT(0),
    EPOCH_MILLIS(3),
    EPOCH_SECONDS(0),
    EPOCH_MICROS(6),
    EPOCH_NANOS(9);

    private static final Pattern TIME =
            Pattern.compile("(\\d{4}-\\d\\d-\\d\\d)[T ](\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?)(Z|[+-]\\d\\d:\\d\\d)?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,19}(?:\\.\\d{1,17})?(?:E\\d{1,2})?");

    /** How many of a number's last digits are below a second. */
    private final int digits;

    TimeForm(int digits) {
        this.digits = digits;
    }

    /** The one that a source's {@code timeFormat} names. */
    public static Optional<TimeForm> named(String format) {
        return switch (format.strip().toLowerCase(Locale.ROOT)) {
            case "epoch-s" -> Optional.of(EPOCH_SECONDS);
            case "epoch-ms" -> Optional.of(EPOCH_MILLIS);
            case "epoch-us" -> Optional.of(EPOCH_MICROS);
            case "epoch-ns" -> Optional.of(EPOCH_NANOS);
            default -> Optional.empty();
        };
    }

    public boolean isText() {
        return this == UTC_TEXT || this == TEXT;
    }

    /** Whether code that expects this spelling reads the text as this time. */
    boolean reads(String text, Instant time, ZoneId zone) {
        if (!isText()) {
            return NUMBER.matcher(text).matches()
                    && new BigDecimal(text).movePointRight(3 - digits).longValue() == time.toEpochMilli();
        }
        Matcher parts = TIME.matcher(text);
        if (!parts.matches()) {
            return false;
        }
        ZoneId own = parts.group(3) == null ? zone : ZoneOffset.of(parts.group(3));
        boolean inUtc = parts.group(3) == null
                ? zone.normalized().equals(ZoneOffset.UTC)
                : parts.group(3).equals("Z");
        try {
            Instant read = LocalDateTime.parse(parts.group(1) + "T" + parts.group(2))
                    .atZone(own)
                    .toInstant();
            return (this == TEXT || inUtc) && read.toEpochMilli() == time.toEpochMilli();
        } catch (DateTimeException notATime) {
            return false;
        }
    }
}
