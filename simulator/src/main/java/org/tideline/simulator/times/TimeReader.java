package org.tideline.simulator.times;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeStyle;
import org.tideline.engine.time.Times;

/** Reads the times of one field, the common spellings without making a String. For one thread. */
public final class TimeReader {
    private static final Texts TEXTS = Texts.of(TimeReader.class);
    private static final int LONGEST_NUMBER = 40;
    private static final long MILLIS_A_DAY = 86_400_000;
    private static final long UNREAD = Long.MIN_VALUE;

    private final TimeSpelling spelling;
    private final @Nullable EpochUnit unit;
    private final CalendarScanner calendar = new CalendarScanner();
    private final SameMinute last = new SameMinute();
    private final LocalTimes localTimes;
    private TimeStyle lastStyle = TimeStyle.ELAPSED;
    private boolean lastWasLocal;

    public TimeReader(TimeSpelling spelling) {
        this.spelling = spelling;
        unit = spelling.unit();
        localTimes = new LocalTimes(spelling.zone());
    }

    /**
     * Epoch milliseconds, rounded down.
     *
     * @throws TidelineException if the text is not one certain time
     */
    public long read(char[] chars, int from, int to) {
        long time = unit != null
                ? readCount(unit, chars, from, to)
                : spelling.pattern() == null ? readNearLast(chars, from, to) : UNREAD;
        return Times.isInRange(time) ? time : read(new String(chars, from, to - from));
    }

    /** As {@link #read(char[], int, int)}. */
    public long read(String given) {
        TimePattern pattern = spelling.pattern();
        lastWasLocal = false;
        long time;
        if (pattern != null) {
            lastStyle = pattern.isDated() ? TimeStyle.DATE_TIME : TimeStyle.TIME_OF_DAY;
            time = pattern.read(given.strip(), localTimes);
        } else {
            time = recognise(bare(given));
        }
        if (!Times.isInRange(time)) {
            throw TEXTS.error("time.outOfRange", Hints.excerpt(given));
        }
        return time;
    }

    /** Whether its times are numbers in a known unit. */
    public boolean readsCounts() {
        return unit != null;
    }

    /** As {@link #read(char[], int, int)}, if it {@link #readsCounts}. */
    public long read(long count) {
        long time = requireNonNull(unit).toMillis(count);
        return Times.isInRange(time) ? time : read(Long.toString(count));
    }

    TimeStyle lastStyle() {
        return lastStyle;
    }

    boolean lastWasLocal() {
        return lastWasLocal;
    }

    /** Without outer spaces, and without the brackets that logs put around a time. */
    static String bare(String given) {
        String text = given.strip();
        return text.startsWith("[") && text.endsWith("]") ? text.substring(1, text.length() - 1) : text;
    }

    static @Nullable BigDecimal numberIn(String text) {
        // Every typed time such as 5s comes by here, and an exception for each would slow each edit.
        if (text.isEmpty() || Character.isLetter(text.charAt(text.length() - 1))) {
            return null;
        }
        int exponent = Math.max(text.indexOf('e'), text.indexOf('E'));
        if (text.length() > LONGEST_NUMBER || (exponent >= 0 && text.length() - exponent > 4)) {
            return null;
        }
        // In 1,500 the comma may as well group thousands; in a time of our days it cannot.
        int comma = text.indexOf(',');
        try {
            return new BigDecimal(comma > 3 || text.length() - comma != 4 ? text.replace(',', '.') : text);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    static TidelineException dayOrMonth(String text) {
        return TEXTS.error("time.dayOrMonth", Hints.excerpt(text));
    }

    private static long readCount(EpochUnit unit, char[] chars, int from, int to) {
        long count = 0;
        int at = from;

        for (; at < to && chars[at] >= '0' && chars[at] <= '9'; at++) {
            count = count * 10 + (chars[at] - '0');
        }
        if (at == from || at - from > 19 || count < 0) {
            return UNREAD;
        }
        if (at == to) {
            return unit.toMillis(count);
        }
        return unit == EpochUnit.SECONDS && chars[at] == '.'
                ? addFraction(unit.toMillis(count), chars, at + 1, to)
                : UNREAD;
    }

    private static long addFraction(long wholeMillis, char[] chars, int from, int to) {
        long millis = wholeMillis;
        for (int at = from, weight = 100; at < to; at++, weight /= 10) {
            if (chars[at] < '0' || chars[at] > '9') {
                return UNREAD;
            }
            millis += (long) (chars[at] - '0') * weight;
        }
        return millis;
    }

    private long recognise(String text) {
        long time = readCalendar(text.toCharArray(), 0, text.length());
        if (time != UNREAD) {
            return time;
        }
        lastStyle = TimeStyle.ELAPSED;
        BigDecimal number = numberIn(text);
        if (number != null) {
            if (text.contains("E+") && number.scale() < -3) {
                throw TEXTS.error("time.rounded", text);
            }
            EpochUnit counted = unit != null ? unit : EpochUnit.evidentFrom(number);
            if (counted != null) {
                long millis = counted.toMillis(number);
                lastStyle = Math.abs(millis) > 365 * MILLIS_A_DAY ? TimeStyle.DATE_TIME : TimeStyle.ELAPSED;
                return millis;
            }
        } else if (!spelling.needsDate()) {
            try {
                return Durations.parse(text);
            } catch (TidelineException notADuration) {
                // The message below names all that a time may be.
            }
        }
        throw TEXTS.error("time.unreadable", Hints.excerpt(text));
    }

    private long readNearLast(char[] chars, int from, int to) {
        long time = last.read(chars, from, to);
        if (time == SameMinute.OTHER) {
            time = readCalendar(chars, from, to);
            ClockScanner clock = calendar.clock();
            if (time != UNREAD && clock.secondsFrom != TextCursor.NONE) {
                last.remember(chars, from, to, clock.secondsFrom, clock.secondsTo, time);
            }
        }
        return time;
    }

    private long readCalendar(char[] chars, int from, int to) {
        if (!calendar.scan(chars, from, to)) {
            return UNREAD;
        }
        if (!calendar.isDated() && spelling.needsDate()) {
            throw TEXTS.error("time.undated", new String(chars, from, to - from));
        }
        lastStyle = calendar.isDated() ? TimeStyle.DATE_TIME : TimeStyle.TIME_OF_DAY;
        long day = calendar.isDated() ? epochDay(chars, from, to) : 0;
        long local = day * MILLIS_A_DAY + calendar.clock().millisOfDay();
        int offset = calendar.clock().offsetSeconds();
        lastWasLocal = offset == ClockScanner.NO_OFFSET;
        return lastWasLocal ? localTimes.toEpochMillis(local) : local - offset * 1000L;
    }

    private long epochDay(char[] chars, int from, int to) {
        int month = calendar.month();
        int day = calendar.day();
        if (calendar.isInterchangeable() && day != month) {
            DateOrder order = spelling.order() != null ? spelling.order() : calendar.evidentOrder();
            if (order == null) {
                throw dayOrMonth(new String(chars, from, to - from));
            }
            if (order == DateOrder.MONTH_FIRST) {
                month = calendar.day();
                day = calendar.month();
            }
        }
        try {
            return LocalDate.of(calendar.year(), month, day).toEpochDay();
        } catch (DateTimeException e) {
            throw TEXTS.error("time.noSuchDate", Hints.excerpt(new String(chars, from, to - from)), day, month);
        }
    }
}
