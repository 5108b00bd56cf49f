package org.tideline.simulator.times;

import java.util.Locale;

/** A place in the text of one time. */
final class TextCursor {
    static final int NONE = -1;

    private static final int MOST_DIGITS = 9;

    private char[] chars = {};
    private int at;
    private int end;
    private int digits;

    void start(char[] text, int from, int to) {
        chars = text;
        at = from;
        end = to;
    }

    int position() {
        return at;
    }

    void moveTo(int position) {
        at = position;
    }

    boolean atEnd() {
        return at == end;
    }

    /** The next character, or 0 at the end. */
    char peek() {
        return at < end ? chars[at] : 0;
    }

    boolean atDigit() {
        return at < end && chars[at] >= '0' && chars[at] <= '9';
    }

    boolean take(char expected) {
        if (at < end && chars[at] == expected) {
            at++;
            return true;
        }
        return false;
    }

    /** Passes any run of these characters, and says whether there was one. */
    boolean skip(String any) {
        int start = at;
        while (at < end && !atDigit() && any.indexOf(chars[at]) >= 0) {
            at++;
        }
        return at > start;
    }

    /** The number of up to nine digits that stands here, or {@link #NONE}. */
    int number() {
        int start = at;
        int value = 0;
        for (int last = Math.min(end, at + MOST_DIGITS); at < last && atDigit(); at++) {
            value = value * 10 + chars[at] - '0';
        }
        digits = at - start;
        return digits == 0 ? NONE : value;
    }

    int number(int leastDigits, int mostDigits) {
        int value = number();
        return digits >= leastDigits && digits <= mostDigits ? value : NONE;
    }

    /** How many digits the last number had. */
    int digits() {
        return digits;
    }

    /** The letters that stand here, in lower case. */
    String word() {
        int start = at;
        while (at < end && Character.isLetter(chars[at])) {
            at++;
        }
        return at == start ? "" : new String(chars, start, at - start).toLowerCase(Locale.ROOT);
    }

    String rest() {
        String rest = new String(chars, at, end - at);
        at = end;
        return rest;
    }
}
