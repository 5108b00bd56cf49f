package org.tideline.simulator.times;

import java.util.Arrays;

/** The last time that was scanned. One that differs from it only in the digits of its seconds need not be. */
final class SameMinute {
    static final long OTHER = Long.MIN_VALUE;

    private char[] text = {};
    private int length = -1;
    private int secondsFrom;
    private int secondsTo;
    private long minute;

    /** The seconds, with their fraction, lie from {@code digitsFrom} to {@code digitsTo}. */
    void remember(char[] chars, int from, int to, int digitsFrom, int digitsTo, long time) {
        length = to - from;
        text = text.length < length ? new char[length] : text;
        System.arraycopy(chars, from, text, 0, length);
        secondsFrom = digitsFrom - from;
        secondsTo = digitsTo - from;
        minute = time - millisIn(chars, from);
    }

    long read(char[] chars, int from, int to) {
        if (to - from != length
                || !Arrays.equals(text, 0, secondsFrom, chars, from, from + secondsFrom)
                || !Arrays.equals(text, secondsTo, length, chars, from + secondsTo, to)) {
            return OTHER;
        }
        int millis = millisIn(chars, from);
        return millis >= 0 && millis < 60_000 ? minute + millis : OTHER;
    }

    /** Negative if they are not spelt as before. */
    private int millisIn(char[] chars, int from) {
        int millis = 0;
        int weight = 10_000;
        for (int at = secondsFrom; at < secondsTo; at++) {
            char next = chars[from + at];
            if (at == secondsFrom + 2 ? next != text[at] : next < '0' || next > '9') {
                return -1;
            }
            if (at != secondsFrom + 2) {
                millis += (next - '0') * weight;
                weight /= 10;
            }
        }
        return millis;
    }
}
