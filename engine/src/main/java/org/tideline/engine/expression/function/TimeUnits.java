package org.tideline.engine.expression.function;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoField;
import java.time.temporal.ChronoUnit;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjuster;
import java.time.temporal.TemporalAdjusters;
import java.time.temporal.TemporalUnit;
import java.time.temporal.WeekFields;
import java.util.function.ToLongFunction;
import org.tideline.engine.expression.term.Arithmetic;
import org.tideline.engine.expression.term.Calendar;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** What HOUR, MONTH and the other units mean when a time is taken apart, rounded, moved or measured. */
public final class TimeUnits {
    private static final Texts TEXTS = Texts.of(TimeUnits.class);

    private TimeUnits() {}

    /** So many of a unit. */
    public static Term interval(Term count, String unit, Casts casts) {
        return Arithmetic.TIMES.apply(one(unit), count, casts);
    }

    private static Term one(String unit) {
        return switch (unit) {
            case "MILLISECOND" -> fixed(Duration.ofMillis(1));
            case "SECOND" -> fixed(Duration.ofSeconds(1));
            case "MINUTE" -> fixed(Duration.ofMinutes(1));
            case "HOUR" -> fixed(Duration.ofHours(1));
            case "DAY" -> fixed(Duration.ofDays(1));
            case "WEEK" -> fixed(Duration.ofDays(7));
            case "MONTH" -> Term.constant(SqlType.MONTHS, 1L);
            case "QUARTER" -> Term.constant(SqlType.MONTHS, 3L);
            case "YEAR" -> Term.constant(SqlType.MONTHS, 12L);
            default -> throw unknown(unit);
        };
    }

    static Term extract(String unit, Term time, Calendar calendar) {
        ToLongFunction<ZonedDateTime> part = switch (unit) {
            case "MILLENNIUM" -> local -> (local.getYear() + 999L) / 1000;
            case "CENTURY" -> local -> (local.getYear() + 99L) / 100;
            case "DECADE" -> local -> local.getYear() / 10;
            case "YEAR" -> ZonedDateTime::getYear;
            case "ISOYEAR" -> IsoFields.WEEK_BASED_YEAR::getFrom;
            case "QUARTER" -> IsoFields.QUARTER_OF_YEAR::getFrom;
            case "MONTH" -> ZonedDateTime::getMonthValue;
            case "WEEK" -> IsoFields.WEEK_OF_WEEK_BASED_YEAR::getFrom;
            case "DOY", "DAYOFYEAR" -> ZonedDateTime::getDayOfYear;
            case "DAY", "DAYOFMONTH" -> ZonedDateTime::getDayOfMonth;
            case "DOW", "DAYOFWEEK" -> WeekFields.SUNDAY_START.dayOfWeek()::getFrom;
            case "ISODOW" -> ChronoField.DAY_OF_WEEK::getFrom;
            case "HOUR" -> ZonedDateTime::getHour;
            case "MINUTE" -> ZonedDateTime::getMinute;
            case "SECOND" -> ZonedDateTime::getSecond;
            case "MILLISECOND" -> ChronoField.MILLI_OF_SECOND::getFrom;
            case "MICROSECOND" -> ChronoField.MICRO_OF_SECOND::getFrom;
            case "NANOSECOND" -> ZonedDateTime::getNano;
            case "EPOCH" -> ZonedDateTime::toEpochSecond;
            default -> throw unknown(unit);
        };
        return time.mapWord(SqlType.BIGINT, word -> part.applyAsLong(calendar.local(word)));
    }

    /** FLOOR or CEIL of a time. From WEEK up, Flink's CEIL looks at the date alone. */
    static Term round(Call call, boolean up) {
        Term time = call.require(0, Argument.TIME);
        Grid grid = grid((String) call.constant(1));
        return time.mapWord(time.type(), word -> {
            ZonedDateTime local = call.calendar().local(word);
            ZonedDateTime floor = local.with(grid.start()).truncatedTo(grid.precision());
            boolean exact = floor.isEqual(grid.isLongerThanDay() ? local.truncatedTo(ChronoUnit.DAYS) : local);
            return (up && !exact ? floor.plus(1, grid.step()) : floor)
                    .toInstant()
                    .toEpochMilli();
        });
    }

    /** Whole units from one time to another. Flink counts whole seconds first, in an INT. */
    static Term between(String unit, Term from, Term to, Calendar calendar) {
        Term one = one(unit);
        long size = (Long) requireNonNull(one.constantValue());
        if (one.type().kind() == Kind.MONTHS) {
            return from.combineWords(
                    SqlType.INT, to, (start, end) -> months(calendar.local(start), calendar.local(end)) / size);
        }
        return from.combineWords(SqlType.INT, to, (start, end) -> (int) ((end - start) / 1000 * 1000 / size));
    }

    /** On the very day that completes a month Flink goes by the time of day, and it does so going backwards too. */
    private static long months(ZonedDateTime start, ZonedDateTime end) {
        LocalDate first = start.toLocalDate();
        LocalDate last = end.toLocalDate();
        long months = last.isBefore(first) ? -wholeMonths(last, first) : wholeMonths(first, last);
        boolean early =
                first.plusMonths(months).equals(last) && end.toLocalTime().isBefore(start.toLocalTime());
        return early ? months - 1 : months;
    }

    private static long wholeMonths(LocalDate earlier, LocalDate later) {
        long months = ChronoUnit.MONTHS.between(YearMonth.from(earlier), YearMonth.from(later));
        return earlier.plusMonths(months).isAfter(later) ? months - 1 : months;
    }

    private record Grid(TemporalUnit step, TemporalAdjuster start) {
        boolean isLongerThanDay() {
            return step.getDuration().toDays() > 1;
        }

        TemporalUnit precision() {
            return step.isTimeBased() ? step : ChronoUnit.DAYS;
        }
    }

    private static Grid grid(String unit) {
        return switch (unit) {
            case "MILLISECOND" -> new Grid(ChronoUnit.MILLIS, time -> time);
            case "SECOND" -> new Grid(ChronoUnit.SECONDS, time -> time);
            case "MINUTE" -> new Grid(ChronoUnit.MINUTES, time -> time);
            case "HOUR" -> new Grid(ChronoUnit.HOURS, time -> time);
            case "DAY" -> new Grid(ChronoUnit.DAYS, time -> time);
            case "WEEK" -> new Grid(ChronoUnit.WEEKS, TemporalAdjusters.previousOrSame(DayOfWeek.SUNDAY));
            case "MONTH" -> new Grid(ChronoUnit.MONTHS, TemporalAdjusters.firstDayOfMonth());
            case "QUARTER" -> new Grid(IsoFields.QUARTER_YEARS, time -> time.with(IsoFields.DAY_OF_QUARTER, 1));
            case "YEAR" -> new Grid(ChronoUnit.YEARS, TemporalAdjusters.firstDayOfYear());
            default -> throw unknown(unit);
        };
    }

    private static Term fixed(Duration length) {
        return Term.constant(SqlType.MILLISECONDS, length.toMillis());
    }

    private static TidelineException unknown(String unit) {
        return TEXTS.error("unit.unknown", Hints.excerpt(unit));
    }
}
