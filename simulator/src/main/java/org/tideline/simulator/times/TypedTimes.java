package org.tideline.simulator.times;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;

/** One time as a person types it: {@code 5.5s}, {@code 12:00:05}, a date, or whatever else a source recognises. */
public final class TypedTimes {
    private static final long LONGEST_ELAPSED = 36_500 * 86_400_000L;

    private TypedTimes() {}

    /**
     * Epoch milliseconds.
     *
     * @throws TidelineException if the text is not one certain time
     */
    public static long read(String text, ZoneId zone) {
        return new TimeReader(new TimeSpelling(null, List.of(text), zone)).read(text);
    }

    /** As {@link #read}, but in a run with dates a time of day is on the day that the run starts. */
    public static long readInRun(String text, TimeDisplay times, long start) {
        boolean withoutDate = text.matches("\\d\\d?:[\\d:.]+") && times.style() == TimeStyle.DATE_TIME;
        return read(withoutDate ? times.date(start) + " " + text : text, times.zone());
    }

    /** The spelling in this style that {@link #read} reads back; ISO 8601 if the style cannot hold the time. */
    public static String spell(long time, TimeStyle style, ZoneId zone) {
        if (style == TimeStyle.ELAPSED && Math.abs(time) <= LONGEST_ELAPSED) {
            return BigDecimal.valueOf(time, 3).stripTrailingZeros().toPlainString() + "s";
        }
        if (style == TimeStyle.TIME_OF_DAY
                && LocalDate.ofInstant(Instant.ofEpochMilli(time), zone).equals(LocalDate.EPOCH)) {
            return new TimeDisplay(style, zone).brief(time);
        }
        return new IsoTimes(zone).spell(time);
    }

    /** Whether the text is spelled as a date, a time of day or both, be it a valid one or not. */
    public static boolean looksLikeTime(String text) {
        char[] chars = TimeReader.bare(text).toCharArray();
        return new CalendarScanner().scan(chars, 0, chars.length);
    }
}
