package org.tideline.simulator.times;

import static org.tideline.simulator.times.TextCursor.NONE;

/** Recognises a time of day and the offset that may follow it. */
final class ClockScanner {
    static final int NO_OFFSET = Integer.MIN_VALUE;

    private static final String SPACES = " \u00a0\u202f";
    private static final int LARGEST_OFFSET_HOURS = 18;

    private final TextCursor text;
    private int millisOfDay;
    private int offsetSeconds;

    /** Where the seconds stand with their fraction, if a colon sets them off; else {@link TextCursor#NONE}. */
    int secondsFrom;

    int secondsTo;

    ClockScanner(TextCursor text) {
        this.text = text;
    }

    void reset() {
        secondsFrom = NONE;
        millisOfDay = 0;
        offsetSeconds = NO_OFFSET;
    }

    int millisOfDay() {
        return millisOfDay;
    }

    int offsetSeconds() {
        return offsetSeconds;
    }

    boolean scan() {
        int hour = text.number();
        if (text.digits() == 6) {
            return finish(hour / 10_000, hour / 100 % 100, hour % 100, fraction());
        }
        if (hour == NONE || text.digits() > 2 || !text.take(':')) {
            return false;
        }
        int minute = text.number(2, 2);
        if (!text.take(':')) {
            return finish(hour, minute, 0, 0);
        }
        secondsFrom = text.position();
        int second = text.number(2, 2);
        int millis = fraction();
        secondsTo = text.position();
        return finish(hour, minute, second, millis);
    }

    /** In milliseconds. */
    private int fraction() {
        if (text.take(':')) {
            return text.number(3, 3);
        }
        if (!text.take('.') && !text.take(',')) {
            return 0;
        }
        int millis = text.number();
        if (millis == NONE) {
            return NONE;
        }
        for (int digits = text.digits(); digits != 3; digits += digits < 3 ? 1 : -1) {
            millis = digits < 3 ? millis * 10 : millis / 10;
        }
        return millis;
    }

    private boolean finish(int givenHour, int minute, int second, int millis) {
        int hour = givenHour;
        if (text.take('Z')) {
            offsetSeconds = 0;
        } else if (!text.atEnd()) {
            hour = hourOfDay(givenHour);
            if (!scanOffset()) {
                return false;
            }
        }
        millisOfDay = ((hour * 60 + minute) * 60 + second) * 1000 + millis;
        return (hour | minute | second | millis) >= 0 && hour < 24 && minute < 60 && second < 60;
    }

    private int hourOfDay(int hour) {
        int start = text.position();
        text.skip(SPACES);
        String half = text.word();
        if (half.equals("am") || half.equals("pm")) {
            return hour < 1 || hour > 12 ? NONE : hour % 12 + (half.equals("pm") ? 12 : 0);
        }
        text.moveTo(start);
        return hour;
    }

    /** A zone's abbreviation alone is refused, since CST, IST and others each stand for several. */
    private boolean scanOffset() {
        text.skip(SPACES);
        String name = text.word();
        if (name.equals("utc") || name.equals("gmt") || name.equals("z")) {
            offsetSeconds = 0;
        } else if (!name.isEmpty()) {
            return false;
        }
        int sign = text.take('+') ? 1 : text.take('-') ? -1 : 0;
        return sign == 0 || scanSignedOffset(sign);
    }

    private boolean scanSignedOffset(int sign) {
        int hours = text.number(1, 4);
        int minutes = 0;
        int seconds = 0;
        if (hours != NONE && text.digits() > 2) {
            minutes = hours % 100;
            hours /= 100;
        } else if (text.take(':')) {
            minutes = text.number(2, 2);
            seconds = text.take(':') ? text.number(2, 2) : 0;
        }
        offsetSeconds = sign * ((hours * 60 + minutes) * 60 + seconds);
        skipZoneName();
        return (hours | minutes | seconds) >= 0 && hours <= LARGEST_OFFSET_HOURS && minutes < 60 && seconds < 60;
    }

    /** After an offset, a zone's name adds nothing: [Europe/Paris], (China Standard Time) or CET. */
    private void skipZoneName() {
        text.skip(SPACES);
        if (text.peek() == '[' || text.peek() == '(') {
            text.rest();
        } else {
            int start = text.position();
            if (text.word().length() < 3) {
                text.moveTo(start);
            }
        }
    }
}
