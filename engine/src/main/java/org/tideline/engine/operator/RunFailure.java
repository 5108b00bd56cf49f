package org.tideline.engine.operator;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** A fault during a run whose message already says where it happened. */
public final class RunFailure extends TidelineException {
    private final String node;

    public RunFailure(String node, Message message, @Nullable Throwable cause) {
        super(message, cause);
        this.node = node;
    }

    public String node() {
        return node;
    }
}
