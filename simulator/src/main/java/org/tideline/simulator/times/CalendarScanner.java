package org.tideline.simulator.times;

import static org.tideline.simulator.times.TextCursor.NONE;

import java.time.DayOfWeek;
import java.time.Month;
import org.jspecify.annotations.Nullable;

/** Takes apart the spellings of a date, a time of day or both that need no pattern. */
final class CalendarScanner {
    private static final String DATE_MARKS = "-/. 年月";

    private final TextCursor text = new TextCursor();
    private final ClockScanner clock = new ClockScanner(text);
    private int year;
    private int month;
    private int day;
    private boolean dated;
    private boolean interchangeable;
    private boolean dotted;

    boolean scan(char[] chars, int from, int to) {
        text.start(chars, from, to);
        clock.reset();
        dated = true;
        interchangeable = false;
        return (text.atDigit() ? scanFromNumber() : scanFromWord()) && text.atEnd();
    }

    ClockScanner clock() {
        return clock;
    }

    boolean isDated() {
        return dated;
    }

    /** Whether the date begins with a day and a month as numbers. They are then given as if the day were first. */
    boolean isInterchangeable() {
        return dated && interchangeable;
    }

    /** The order that an interchangeable date shows by itself. With dots, nobody puts the month first. */
    @Nullable
    DateOrder evidentOrder() {
        if (month > 12) {
            return DateOrder.MONTH_FIRST;
        }
        return day > 12 || dotted ? DateOrder.DAY_FIRST : null;
    }

    int year() {
        return year;
    }

    int month() {
        return month;
    }

    int day() {
        return day;
    }

    private boolean scanFromNumber() {
        int start = text.position();
        int first = text.number();
        int digits = text.digits();
        if (digits <= 2 && text.peek() == ':') {
            dated = false;
            text.moveTo(start);
            return clock.scan();
        }
        if (digits == 8) {
            year = first / 10_000;
            month = first / 100 % 100;
            day = first % 100;
            return !text.atEnd() && scanClockAfterDate();
        }
        return (digits == 4 ? scanAfterYear(first) : digits <= 2 && scanAfterDay(first)) && scanClockAfterDate();
    }

    private boolean scanAfterYear(int first) {
        year = first;
        month = skipDateMark() ? (text.atDigit() ? text.number(1, 2) : monthNamed(text.word())) : NONE;
        day = skipDateMark() ? text.number(1, 2) : NONE;
        text.take('日');
        return month != NONE && day != NONE;
    }

    private boolean scanAfterDay(int first) {
        day = first;
        dotted = text.peek() == '.';
        skipDateMark();
        interchangeable = text.atDigit();
        month = interchangeable ? text.number(1, 2) : monthNamed(text.word());
        text.skip("-/., ");
        year = text.number(4, 4);
        return month != NONE && year != NONE;
    }

    private boolean scanFromWord() {
        String word = text.word();
        if (indexOfName(DayOfWeek.values(), word) != NONE) {
            text.skip("., ");
            if (text.atDigit()) {
                return scanFromNumber();
            }
            word = text.word();
        }
        month = monthNamed(word);
        skipDateMark();
        day = text.number(1, 2);
        text.skip("-/, ");
        return month != NONE && day != NONE && scanYearAndClock();
    }

    /** In either order, as C's ctime puts the year last. */
    private boolean scanYearAndClock() {
        int start = text.position();
        year = text.number(4, 4);
        if (year != NONE) {
            return scanClockAfterDate();
        }
        text.moveTo(start);
        boolean timed = clock.scan();
        text.skip(" ");
        year = text.number(4, 4);
        return timed && year != NONE;
    }

    private boolean scanClockAfterDate() {
        return text.atEnd() || ((text.take('T') || text.skip(" t_:,@")) && clock.scan());
    }

    private boolean skipDateMark() {
        return text.take('-') || text.skip(DATE_MARKS);
    }

    private static int monthNamed(String word) {
        int index = indexOfName(Month.values(), word);
        return index == NONE ? NONE : index + 1;
    }

    /** English names, whole or cut to three letters or more. */
    private static int indexOfName(Enum<?>[] names, String word) {
        for (int index = 0; word.length() >= 3 && index < names.length; index++) {
            if (names[index].name().regionMatches(true, 0, word, 0, word.length())) {
                return index;
            }
        }
        return NONE;
    }
}
