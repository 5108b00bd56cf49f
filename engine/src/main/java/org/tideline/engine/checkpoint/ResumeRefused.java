package org.tideline.engine.checkpoint;

import org.tideline.engine.text.Message;
import org.tideline.engine.text.TidelineException;

/** A checkpoint folder cannot be used as was asked. Nothing in it has been changed. */
public final class ResumeRefused extends TidelineException {
    ResumeRefused(Message message) {
        super(message);
    }
}
