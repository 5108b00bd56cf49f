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

    private final Pattern pattern;
    private final String written;

    /** @param written the pattern as the user wrote it */
    Regex(String regex, String written) {
        this.written = written;
        try {
            pattern = Pattern.compile(regex);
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
            return search.apply(pattern.matcher(new Metered(text)));
        } catch (StackOverflowError e) {
            throw tooSlow();
        }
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
