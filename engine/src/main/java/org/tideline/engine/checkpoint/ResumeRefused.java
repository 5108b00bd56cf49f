package org.tideline.engine.checkpoint;

import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** A checkpoint folder cannot be used as was asked. Nothing in it has been changed. */
public final class ResumeRefused extends TidelineException {
    private final transient Message reason;

    ResumeRefused(Message message) {
        this(message, message);
    }

    ResumeRefused(Message message, Message reason) {
        super(message);
        this.reason = reason;
    }

    /** Without the checkpoint's path, for a run whose folder the user never sees. */
    public Message reason() {
        return reason;
    }
}
