package org.tideline.engine.expression.term;

import static java.time.temporal.ChronoField.DAY_OF_MONTH;
import static java.time.temporal.ChronoField.HOUR_OF_DAY;
import static java.time.temporal.ChronoField.MINUTE_OF_HOUR;
import static java.time.temporal.ChronoField.MONTH_OF_YEAR;
import static java.time.temporal.ChronoField.NANO_OF_SECOND;
import static java.time.temporal.ChronoField.SECOND_OF_MINUTE;
import static java.time.temporal.ChronoField.YEAR;
import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.TemporalAccessor;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;

/** Reads, spells and steps through times as the wall clocks of one time zone show them. */
public record Calendar(ZoneId zone) {
    private static final Texts TEXTS = Texts.of(Calendar.class);

    /** Made on first use, since most pipelines never need them. */
    private static final class Formats {
        static final Pattern DATE = Pattern.compile(" *(\\d{1,4})(?:-(\\d{1,2})(?:-(\\d{1,2}))?)?(?: .*)?");
        static final DateTimeFormatter SECONDS = DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT);
        static final DateTimeFormatter LOOSE = new DateTimeFormatterBuilder()
                .appendPattern("yyyy-M-d[ H:m:s")
                .appendFraction(NANO_OF_SECOND, 0, 9, true)
                .toFormatter(Locale.ROOT);
    }

    public ZonedDateTime local(long time) {
        return Instant.ofEpochMilli(time).atZone(zone);
    }

    private Instant instant(LocalDateTime local) {
        return local.atZone(zone).toInstant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** Drops what a DATE, or a TIMESTAMP of fewer digits, does not hold. */
    public Instant fit(Instant time, SqlType type) {
        if (type.kind() == Kind.DATE) {
            return time.atZone(zone).toLocalDate().atStartOfDay(zone).toInstant();
        }
        long step = (long) Math.pow(10, Math.max(0, 3 - type.precision()));
        return time.minusMillis(Math.floorMod(time.toEpochMilli(), step));
    }

    /** Adds an interval of either kind. A DATE moves by whole days only. */
    public long plus(long time, SqlType type, long amount, SqlType interval) {
        try {
            long moved;
            if (interval.kind() == Kind.MONTHS) {
                moved = local(time).plusMonths(amount).toInstant().toEpochMilli();
            } else if (type.kind() == Kind.DATE) {
                moved = local(time)
                        .plusDays(Duration.ofMillis(amount).toDays())
                        .toInstant()
                        .toEpochMilli();
            } else {
                moved = Math.addExact(time, amount);
            }
            if (Times.isInRange(moved)) {
                return moved;
            }
        } catch (ArithmeticException | DateTimeException e) {
            throw new TidelineException(TEXTS.message("time.outOfRange"), e);
        }
        throw TEXTS.error("time.outOfRange");
    }

    public @Nullable Instant readTimestamp(String text) {
        return read(text, Formats.LOOSE);
    }

    /** Parts that the format lacks are those of 1970-01-01 00:00. Null if the text does not fit. */
    public @Nullable Instant read(String text, DateTimeFormatter format) {
        try {
            TemporalAccessor parts = format.parse(text);
            int year = part(parts, YEAR, 1970);
            return year < 0 || year > 9999
                    ? null
                    : instant(LocalDateTime.of(
                            year,
                            part(parts, MONTH_OF_YEAR, 1),
                            part(parts, DAY_OF_MONTH, 1),
                            part(parts, HOUR_OF_DAY, 0),
                            part(parts, MINUTE_OF_HOUR, 0),
                            part(parts, SECOND_OF_MINUTE, 0),
                            part(parts, NANO_OF_SECOND, 0)));
        } catch (DateTimeException notATime) {
            return null;
        }
    }

    /** Reads the date at the start of a text; null if there is none. */
    public @Nullable Instant readDate(String text) {
        Matcher parts = Formats.DATE.matcher(text);
        try {
            return parts.matches()
                    ? instant(LocalDate.of(part(parts, 1), part(parts, 2), part(parts, 3))
                            .atStartOfDay())
                    : null;
        } catch (DateTimeException noSuchDay) {
            return null;
        }
    }

    String spell(Instant time, SqlType type) {
        ZonedDateTime local = time.atZone(zone);
        if (type.kind() == Kind.DATE) {
            return local.toLocalDate().toString();
        }
        String seconds = Formats.SECONDS.format(local);
        String fraction = StringUtils.leftPad(Integer.toString(local.getNano()), 9, '0');
        return type.precision() == 0 ? seconds : seconds + "." + fraction.substring(0, type.precision());
    }

    private static int part(TemporalAccessor parts, ChronoField field, int absent) {
        return parts.isSupported(field) ? parts.get(field) : absent;
    }

    private static int part(Matcher parts, int group) {
        return Integer.parseInt(requireNonNullElse(parts.group(group), "1"));
    }
}
