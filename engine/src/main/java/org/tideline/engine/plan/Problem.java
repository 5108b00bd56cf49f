package org.tideline.engine.plan;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/**
 * One reason why a pipeline cannot run.
 *
 * @param node null if it is in the settings or the whole pipeline
 * @param property the path of the property at fault, if there is one
 * @param inData whether the fault is in a file that the node reads rather than in the pipeline
 */
public record Problem(@Nullable String node, @Nullable String property, Message message, boolean inData) {
    private static final Texts TEXTS = Texts.of(Problem.class);

    static Problem of(@Nullable String node, TidelineException fault) {
        String property = fault instanceof PropertyException blamed ? blamed.path() : null;
        boolean inData = fault instanceof DataException || fault.getCause() instanceof DataException;
        return new Problem(node, property, fault.message(), inData);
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
