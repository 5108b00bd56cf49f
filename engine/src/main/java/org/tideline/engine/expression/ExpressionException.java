package org.tideline.engine.expression;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.TidelineException;

/** A fault in an expression, with the part of its text that an editor should underline. */
public final class ExpressionException extends TidelineException {
    private final transient TextRange range;

    public ExpressionException(Message message, TextRange range, @Nullable Throwable cause) {
        super(message, cause);
        this.range = range;
    }

    public TextRange range() {
        return range;
    }
}
