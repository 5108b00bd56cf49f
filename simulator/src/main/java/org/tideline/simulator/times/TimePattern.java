package org.tideline.simulator.times;

import static java.util.Objects.requireNonNullElse;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.time.temporal.TemporalAccessor;
import java.time.temporal.TemporalQueries;
import java.util.Locale;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** A java.time pattern that the user gave. */
final class TimePattern {
    private static final Texts TEXTS = Texts.of(TimePattern.class);
    private static final ZonedDateTime EXAMPLE = ZonedDateTime.of(2026, 3, 14, 21, 30, 1, 0, ZoneOffset.UTC);

    private final String pattern;
    private final DateTimeFormatter formatter;
    private final boolean dated;

    TimePattern(String pattern) {
        this.pattern = pattern;
        try {
            formatter = new DateTimeFormatterBuilder()
                    .parseCaseInsensitive()
                    .appendPattern(pattern)
                    .parseDefaulting(ChronoField.ERA, 1)
                    .toFormatter(Locale.ENGLISH)
                    .withResolverStyle(ResolverStyle.STRICT);
            TemporalAccessor example = formatter.parse(formatter.format(EXAMPLE.withZoneSameInstant(ZoneId.of("UTC"))));
            dated = example.isSupported(ChronoField.DAY_OF_MONTH);
            requireComplete(example);
        } catch (IllegalArgumentException | DateTimeException e) {
            throw TEXTS.error("pattern.unreadable", Hints.excerpt(pattern));
        }
    }

    boolean isDated() {
        return dated;
    }

    long read(String text, LocalTimes pipelineZone) {
        try {
            // Logs pad the day of the month with a space.
            TemporalAccessor parts =
                    formatter.parse(pattern.contains("  ") || pattern.contains("p") ? text : text.replace("  ", " "));
            LocalTime time = requireNonNullElse(parts.query(TemporalQueries.localTime()), LocalTime.MIDNIGHT);
            long local = LocalTimes.millis(dateOf(parts).atTime(time));
            ZoneOffset offset = parts.query(TemporalQueries.offset());
            if (offset != null) {
                return local - offset.getTotalSeconds() * 1000L;
            }
            ZoneId named = parts.query(TemporalQueries.zoneId());
            return (named == null ? pipelineZone : new LocalTimes(named)).toEpochMillis(local);
        } catch (DateTimeException | ArithmeticException e) {
            throw TEXTS.error("pattern.mismatch", Hints.excerpt(text), pattern);
        }
    }

    /** Without a year it is 1970, as it is without a date. */
    private LocalDate dateOf(TemporalAccessor parts) {
        LocalDate date = parts.query(TemporalQueries.localDate());
        if (date != null) {
            return date;
        }
        return dated
                ? LocalDate.of(1970, parts.get(ChronoField.MONTH_OF_YEAR), parts.get(ChronoField.DAY_OF_MONTH))
                : LocalDate.EPOCH;
    }

    /** The usual slips (hh for HH, YYYY for yyyy, mm for MM, DD for dd) would otherwise lose a part of each time. */
    private void requireComplete(TemporalAccessor example) {
        String letters = pattern.replaceAll("'[^']*'", "");
        boolean hasDate = example.query(TemporalQueries.localDate()) != null;
        boolean hasTime = example.query(TemporalQueries.localTime()) != null;
        boolean yearless = dated && example.isSupported(ChronoField.MONTH_OF_YEAR) && !letters.matches(".*[yuY].*");
        if ((!hasTime && letters.matches(".*[hHkKms].*"))
                || (!hasDate && !yearless && letters.matches(".*[yuYMdD].*"))
                || (!hasDate && !hasTime && !yearless)
                || letters.matches(".*(M.*D|D.*M).*")) {
            throw TEXTS.error("pattern.incomplete", Hints.excerpt(pattern));
        }
    }
}
