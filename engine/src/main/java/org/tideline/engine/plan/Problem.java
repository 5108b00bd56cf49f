package org.tideline.engine.plan;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/**
 * One reason why a pipeline cannot run.
 *
 * @param node null if it is in the settings or the whole pipeline
 * @param property the path of the property at fault, if there is one
 * @param inData whether the fault is in a file that the node reads rather than in the pipeline
 * @param range the characters at fault, if the property is an expression
 */
public record Problem(
        @Nullable String node,
        @Nullable String property,
        Message message,
        boolean inData,
        @Nullable TextRange range) {
    private static final Texts TEXTS = Texts.of(Problem.class);

    public Problem(@Nullable String node, @Nullable String property, Message message, boolean inData) {
        this(node, property, message, inData, null);
    }

    public static Problem of(@Nullable String node, TidelineException fault) {
        String property = fault instanceof PropertyException blamed ? blamed.path() : null;
        boolean inData = fault instanceof DataException || fault.getCause() instanceof DataException;
        Throwable cause = fault instanceof PropertyException ? fault.getCause() : fault;
        TextRange range = cause instanceof ExpressionException marked ? marked.range() : null;
        return new Problem(node, property, fault.message(), inData, range);
    }

    /** The message with its place in front. */
    public Message located() {
        if (node == null) {
            return property == null ? message : TEXTS.message("at.setting", property, message);
        }
        return property == null
                ? TEXTS.message("at.node", Hints.excerpt(node), message)
                : TEXTS.message("at.property", Hints.excerpt(node), property, message);
    }
}
