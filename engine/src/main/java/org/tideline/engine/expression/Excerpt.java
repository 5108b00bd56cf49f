package org.tideline.engine.expression;

import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** A part of an expression's text, on which faults can be laid. */
public record Excerpt(String whole, TextRange range) {
    private static final Texts TEXTS = Texts.of(Excerpt.class);

    static Excerpt of(String whole, int start, int end) {
        return new Excerpt(whole, new TextRange(start, end));
    }

    static Excerpt all(String whole) {
        return of(whole, 0, whole.length());
    }

    public String text() {
        return whole.substring(range.start(), range.end());
    }

    ExpressionException error(String key, Object... arguments) {
        return new ExpressionException(TEXTS.message(key, arguments), range, null);
    }

    /** Does work whose faults already name this part. */
    <T> T mark(Supplier<T> work) {
        return guard(work, false);
    }

    /** Does the work, and quotes this part in front of any fault that has no place yet. */
    <T> T blame(Supplier<T> work) {
        return guard(work, true);
    }

    /** Quotes this part in front of a fault that a row causes. */
    TidelineException failure(TidelineException cause) {
        return new TidelineException(quoted(cause), cause);
    }

    private <T> T guard(Supplier<T> work, boolean quote) {
        try {
            return work.get();
        } catch (ExpressionException placed) {
            throw placed;
        } catch (TidelineException e) {
            throw new ExpressionException(quote ? quoted(e) : e.message(), range, e);
        }
    }

    private Message quoted(TidelineException fault) {
        return TEXTS.message("in", Hints.excerpt(StringUtils.normalizeSpace(text())), fault.message());
    }
}
