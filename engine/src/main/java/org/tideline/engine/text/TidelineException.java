package org.tideline.engine.text;

import org.jspecify.annotations.Nullable;

/** Something that the user can put right. It is shown as its message, never as a stack trace. */
public class TidelineException extends RuntimeException {
    private final transient Message message;

    public TidelineException(Message message) {
        this(message, null);
    }

    public TidelineException(Message message, @Nullable Throwable cause) {
        super(cause);
        this.message = message;
    }

    public Message message() {
        return message;
    }

    @Override
    public String getMessage() {
        return message.text();
    }
}
