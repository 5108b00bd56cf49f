package org.tideline.engine.expression.term;

import java.util.StringJoiner;
import java.util.stream.Stream;
import org.tideline.engine.text.Texts;

/** How large an expression, and what it builds, may be. */
public final class Limits {
    public static final int LONGEST_EXPRESSION = 20_000;
    public static final int DEEPEST_BRACKETS = 50;
    public static final int DEEPEST_OPERATIONS = 300;
    public static final int MOST_OPERATIONS = 50_000;
    public static final int LARGEST_VALUE = 1_000_000;
    public static final int MOST_MATCHING_STEPS = 50_000_000;

    private static final Texts TEXTS = Texts.of(Limits.class);

    private Limits() {}

    /** Fails if a text or an array of this size may not be built. */
    public static void checkSize(long size) {
        if (size > LARGEST_VALUE) {
            throw TEXTS.error("limit.value", LARGEST_VALUE);
        }
    }

    /** Joins texts, stopping as soon as the result is too large. */
    public static String join(String separator, Stream<String> parts) {
        StringJoiner joined = new StringJoiner(separator);
        parts.forEachOrdered(part -> checkSize(joined.add(part).length()));
        return joined.toString();
    }
}
