package org.tideline.engine.expression.function;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** A Java regular expression, as in Flink, that gives up where it would backtrack without end. */
final class Regex {
    private static final Texts TEXTS = Texts.of(Regex.class);

    private static final Pattern TOKEN = Pattern.compile(
            "(?s)(?<anchor>[$^]|\\\\(?:[AzZG]|[1-9]\\d*+|k<\\w++>))|\\\\Q.*?(?:\\\\E|\\z)|\\\\c?.|\\(\\?[a-zA-Z-]*+\\)|\\[\\^?]?|[\\])]");

    /** Matches anywhere, and makes a matcher with transparent bounds ask for the text's length. */
    private static final String STEP = "(?=)";

    private final Pattern pattern;
    private final String written;

    /** @param written the pattern as the user wrote it */
    Regex(String regex, String written) {
        this.written = written;
        try {
            pattern = Pattern.compile(withSteps(Pattern.compile(regex).pattern()));
        } catch (PatternSyntaxException e) {
            throw new TidelineException(TEXTS.message("regex.invalid", Hints.excerpt(written), e.getDescription()), e);
        }
    }

    /** What is done with a matcher. */
    interface Search {
        @Nullable
        Object apply(Matcher matcher);
    }

    @Nullable
    Object search(String text, Search search) {
        try {
            return search.apply(pattern.matcher(new Metered(text)).useTransparentBounds(true));
        } catch (StackOverflowError e) {
            throw tooSlow();
        }
    }

    /** Groups and anchors can branch without reading a character, as (|)(|)(|) does, so each counts as a step. */
    private static String withSteps(String regex) {
        StringBuilder stepped = new StringBuilder();
        Matcher token = TOKEN.matcher(regex);
        int openSets = 0;
        while (token.find()) {
            String text = token.group();
            if (text.startsWith("[")) {
                openSets++;
            } else if (openSets > 0) {
                openSets -= text.equals("]") ? 1 : 0;
            } else if (text.equals(")")) {
                token.appendReplacement(stepped, STEP + "$0");
            } else if (token.group("anchor") != null) {
                token.appendReplacement(stepped, "(?:" + STEP + "$0)");
            }
        }
        return token.appendTail(stepped).toString();
    }

    private TidelineException tooSlow() {
        return TEXTS.error("regex.tooSlow", Hints.excerpt(written));
    }

    /** Counts how often the matcher looks at the text. */
    private final class Metered implements CharSequence {
        private final String text;
        private int stepsLeft = Limits.MOST_MATCHING_STEPS;

        Metered(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            step();
            return text.charAt(index);
        }

        @Override
        public int length() {
            step();
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }

        private void step() {
            if (--stepsLeft < 0) {
                throw tooSlow();
            }
        }
    }
}
