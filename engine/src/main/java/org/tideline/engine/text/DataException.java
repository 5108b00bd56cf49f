package org.tideline.engine.text;

/** The fault is in a file's content or in reading or writing it, not in the pipeline. */
public final class DataException extends TidelineException {
    public DataException(Message message) {
        super(message);
    }

    public DataException(Message message, Throwable cause) {
        super(message, cause);
    }
}
