package org.tideline.engine.expression.function;

import java.text.ParsePosition;
import java.text.SimpleDateFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Date;
import java.util.Locale;
import java.util.Optional;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Calendar;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;

/** The two kinds of time format that Flink's functions use. Names of days and months are English everywhere. */
final class TimeFormats {
    private static final Texts TEXTS = Texts.of(TimeFormats.class);

    private TimeFormats() {}

    /** A {@link SimpleDateFormat}, which rolls 30 February over and ignores whatever follows the time. */
    @SuppressWarnings("JavaUtilDate")
    record Lenient(SimpleDateFormat prototype) {
        Optional<Instant> read(String text) {
            return Optional.ofNullable(copy().parse(text, new ParsePosition(0)))
                    .filter(date -> Times.isInRange(date.getTime()))
                    .map(Date::toInstant);
        }

        String spell(Instant time) {
            return copy().format(Date.from(time));
        }

        /** Threads cannot share one. */
        private SimpleDateFormat copy() {
            return (SimpleDateFormat) prototype.clone();
        }
    }

    static Lenient lenient(String pattern, ZoneId zone) {
        try {
            SimpleDateFormat format = new SimpleDateFormat(pattern, Locale.US);
            format.setTimeZone(TimeZone.getTimeZone(zone));
            return new Lenient(format);
        } catch (IllegalArgumentException e) {
            throw invalid(pattern, e);
        }
    }

    static DateTimeFormatter modern(String pattern) {
        try {
            return DateTimeFormatter.ofPattern(pattern, Locale.US);
        } catch (IllegalArgumentException e) {
            throw invalid(pattern, e);
        }
    }

    static String spell(ZonedDateTime time, DateTimeFormatter format, String pattern) {
        try {
            return format.format(time);
        } catch (DateTimeException e) {
            throw invalid(pattern, e);
        }
    }

    /** Text that does not fit the format is read in SQL's own spelling, as Flink does. */
    static @Nullable Instant read(String text, DateTimeFormatter format, Calendar calendar) {
        Instant time = calendar.read(text, format);
        return time != null ? time : calendar.readTimestamp(text);
    }

    static ZoneId zone(String name) {
        try {
            return ZoneId.of(name, ZoneId.SHORT_IDS);
        } catch (DateTimeException e) {
            throw new TidelineException(
                    TEXTS.message(
                            "zone.unknown", Hints.excerpt(name), Hints.nearest(name, ZoneId.getAvailableZoneIds())),
                    e);
        }
    }

    private static TidelineException invalid(String pattern, RuntimeException cause) {
        return new TidelineException(TEXTS.message("format.invalid", Hints.excerpt(pattern)), cause);
    }
}
