package org.tideline.simulator.live;

import org.tideline.engine.text.Message;

/** How a connection is doing, as a sentence for the user. */
public record Status(Phase phase, Message message) {
    /** From first to last. */
    public enum Phase {
        CONNECTING,
        READING,
        RETRYING,
        ENDED,
        FAILED
    }

    public static Status reading(Message message) {
        return new Status(Phase.READING, message);
    }
}
