package org.tideline.simulator.values;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The two ways to write a number with a fraction and groups of thousands. */
enum NumberSpelling {
    WITH_POINT('.', ','),
    WITH_COMMA(',', '.');

    private static final String OTHER_GROUP_MARKS = "'’\u00a0\u202f";

    private final char decimalMark;
    private final String groupMarks;
    private final Pattern pattern;

    NumberSpelling(char decimalMark, char groupMark) {
        this.decimalMark = decimalMark;
        this.groupMarks = groupMark + OTHER_GROUP_MARKS + " ";
        this.pattern = patternOf(decimalMark, groupMarks);
    }

    /** A quick look that spares most text the patterns. */
    static boolean mayBeNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if ((next < '0' || next > '9') && "+-.,eE ".indexOf(next) < 0 && OTHER_GROUP_MARKS.indexOf(next) < 0) {
                return false;
            }
        }
        return true;
    }

    /** The number as Java spells it, or null if it is not written this way. */
    @Nullable
    String plain(String text) {
        if (!pattern.matcher(text).matches()) {
            return null;
        }
        StringBuilder plain = new StringBuilder();
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (groupMarks.indexOf(next) < 0) {
                plain.append(next == decimalMark ? '.' : next);
            }
        }
        return plain.toString();
    }

    /** Without a fraction, four groups with points are an IP address and three with spaces a telephone number. */
    private static Pattern patternOf(char decimalMark, String groupMarks) {
        String fraction = "[" + decimalMark + "]\\d+";
        String grouped = "[1-9]\\d{0,2}(?:[" + groupMarks + "]\\d{3}){1,6}";
        return Pattern.compile("(?!(?:\\d+\\.){3}\\d+$|[-+]?(?:\\d+ ){2,}\\d+$)[-+]?(?:(?:\\d+|" + grouped + ")(?:"
                + fraction + ")?|" + fraction + ")(?:[eE][-+]?\\d{1,3})?");
    }
}
