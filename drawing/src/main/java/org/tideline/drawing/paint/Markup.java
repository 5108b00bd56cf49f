package org.tideline.drawing.paint;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Keeps users' text from being read as XML or HTML. */
public final class Markup {
    /** XML has no way of writing these. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private Markup() {}

    /** For an element's content, or an attribute in double quotes. */
    public static String text(String text) {
        return StringEscapeUtils.escapeXml10(printable(text));
    }

    static String printable(String text) {
        return UNWRITABLE.matcher(text).replaceAll(" ");
    }
}
