package org.tideline.drawing.paint;

import java.util.regex.Pattern;

/** Keeps users' text from being read as XML or HTML. */
public final class Markup {
    /** XML has no way of writing these. */
    private static final Pattern UNWRITABLE = Pattern.compile("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private Markup() {}

    /** For an element's content, or an attribute in double quotes. */
    public static String text(String text) {
        return printable(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    static String printable(String text) {
        return UNWRITABLE.matcher(text).replaceAll(" ");
    }
}
