package org.tideline.simulator.values;

import com.fasterxml.jackson.core.io.NumberInput;
import java.util.Locale;
import java.util.Set;

/** Says what kind of number a text is, and reads it. Plain ones make no String. For one thread. */
public final class NumberReader {
    private static final int MOST_SAFE_DIGITS = 18;
    private static final int MOST_EXACT_DIGITS = 15;
    private static final double[] POWERS_OF_TEN = {
        1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15
    };
    private static final int LONGEST_NUMBER = 400;
    private static final int LONGEST_WITH_PLUS = 7;
    private static final Set<String> MISSING_WORDS = Set.of("", "na", "n/a", "null", "nan", "\\n");

    /** What a text is as a number. */
    public enum Kind {
        WHOLE,
        DECIMAL,
        /** Whole, but beyond 64 bits. */
        HUGE,
        /** Digits that would lose something as a number: 007, or a telephone's +4930123456. */
        CODE,
        /** One number with a decimal point and another with a decimal comma. */
        AMBIGUOUS,
        /** Nothing, or a word for it. */
        MISSING,
        OTHER
    }

    private final DecimalMark mark;
    private final char plainMark;
    private long whole;
    private double real;

    public NumberReader(DecimalMark mark) {
        this.mark = mark;
        plainMark = mark == DecimalMark.COMMA ? ',' : '.';
    }

    static boolean isMissing(String text) {
        String word = text.strip();
        return word.length() <= 4 && MISSING_WORDS.contains(word.toLowerCase(Locale.ROOT));
    }

    /** The last WHOLE. */
    long whole() {
        return whole;
    }

    /** The last DECIMAL, HUGE or CODE. */
    double real() {
        return real;
    }

    public Kind read(String text) {
        return read(text.toCharArray(), 0, text.length());
    }

    Kind read(char[] chars, int from, int to) {
        int first = from < to && chars[from] == '-' ? from + 1 : from;
        long digits = 0;
        int at = first;
        for (; at < to; at++) {
            int digit = chars[at] - '0';
            if (digit < 0 || digit > 9) {
                break;
            }
            digits = digits * 10 + digit;
        }
        if (at > first && at - first <= MOST_SAFE_DIGITS && (chars[first] != '0' || at - first == 1)) {
            if (at == to) {
                whole = first > from ? -digits : digits;
                return Kind.WHOLE;
            }
            if (chars[at] == plainMark && mark != DecimalMark.UNKNOWN && readFraction(chars, from, at, to, digits)) {
                return Kind.DECIMAL;
            }
        }
        return readAnyhow(new String(chars, from, to - from));
    }

    private boolean readFraction(char[] chars, int from, int point, int to, long wholeDigits) {
        long digits = wholeDigits;
        for (int at = point + 1; at < to; at++) {
            if (chars[at] < '0' || chars[at] > '9') {
                return false;
            }
            digits = digits * 10 + chars[at] - '0';
        }
        if (to - from - 1 <= MOST_EXACT_DIGITS) {
            // Both are exact as doubles, so their quotient is the nearest double.
            double size = digits / POWERS_OF_TEN[to - point - 1];
            real = chars[from] == '-' ? -size : size;
        } else if (plainMark == '.') {
            real = NumberInput.parseDouble(chars, from, to - from, true);
        } else {
            return false;
        }
        return point + 1 < to;
    }

    private Kind readAnyhow(String given) {
        if (isMissing(given)) {
            return Kind.MISSING;
        }
        String text = given.strip().replace('−', '-');
        if (text.length() > LONGEST_NUMBER || !NumberSpelling.mayBeNumber(text)) {
            return Kind.OTHER;
        }
        boolean pointOnly = mark == DecimalMark.POINT || (mark == DecimalMark.LIKELY_POINT && text.indexOf(',') < 0);
        String withPoint = mark == DecimalMark.COMMA ? null : NumberSpelling.WITH_POINT.plain(text);
        String withComma = pointOnly ? null : NumberSpelling.WITH_COMMA.plain(text);
        if (withPoint != null && withComma != null && !withPoint.equals(withComma)) {
            return Kind.AMBIGUOUS;
        }
        String plain = withPoint != null ? withPoint : withComma;
        return plain == null ? Kind.OTHER : readPlain(plain);
    }

    private Kind readPlain(String plain) {
        real = Double.parseDouble(plain);
        if (Double.isInfinite(real)) {
            return Kind.OTHER;
        }
        int first = plain.startsWith("-") || plain.startsWith("+") ? 1 : 0;
        if (plain.startsWith("0", first) && plain.length() > first + 1 && Character.isDigit(plain.charAt(first + 1))) {
            return Kind.CODE;
        }
        if (plain.indexOf('.') >= 0 || plain.indexOf('e') >= 0 || plain.indexOf('E') >= 0) {
            return Kind.DECIMAL;
        }
        if (plain.startsWith("+") && plain.length() > LONGEST_WITH_PLUS) {
            return Kind.CODE;
        }
        try {
            whole = Long.parseLong(plain);
            return Kind.WHOLE;
        } catch (NumberFormatException beyond64Bits) {
            return Kind.HUGE;
        }
    }
}
