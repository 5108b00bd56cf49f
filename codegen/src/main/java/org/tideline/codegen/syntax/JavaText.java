package org.tideline.codegen.syntax;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.Collection;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;
import org.tideline.codegen.graph.Words;

/** Users' text and plain values, as Java source. */
public final class JavaText {
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[\"\\\\\\p{C}\\p{Zl}\\p{Zp}]");
    private static final Pattern NOT_CODE = Pattern.compile(
            "\"\"\"(?s:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)'|//.*+|/\\*(?s:.*?)\\*/");

    private JavaText() {}

    /** Letters of all scripts stay as they are; what cannot be seen is escaped. */
    public static String string(String text) {
        return '"' + escaped(text) + '"';
    }

    /** A text block that holds these lines. */
    public static String block(String text) {
        return text.lines()
                .map(line -> "        " + escaped(line))
                .collect(Collectors.joining("\n", "\"\"\"\n", "\n        \"\"\""));
    }

    public static String strings(Collection<String> texts) {
        return texts.stream().map(JavaText::string).collect(Collectors.joining(", "));
    }

    /** Whole lines, or nothing for no text. Java reads a Unicode escape even in a comment, so backslashes are doubled. */
    public static String comment(String text) {
        return Words.comment("// ", text.replace("\\", "\\\\"));
    }

    public static String duration(long millis) {
        Amount amount = Amount.of(millis);
        return millis == 0 ? "Duration.ZERO" : "Duration.of" + amount.unit() + "(" + whole(amount.count()) + ")";
    }

    public static String zone(ZoneId zone) {
        return zone.equals(ZoneOffset.UTC) ? "ZoneOffset.UTC" : "ZoneId.of(" + string(zone.getId()) + ")";
    }

    /** An int where that is enough. */
    public static String whole(long value) {
        return value == (int) value ? Long.toString(value) : value + "L";
    }

    /** The source with as many underscores in place of each literal and each comment. */
    public static String codeOnly(String source) {
        return NOT_CODE.matcher(source)
                .replaceAll(found -> "_".repeat(found.group().length()));
    }

    private static String escaped(String text) {
        return NEEDS_ESCAPE
                .matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(StringEscapeUtils.escapeJava(found.group())));
    }
}
