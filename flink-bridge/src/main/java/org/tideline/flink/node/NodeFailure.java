package org.tideline.flink.node;

import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** A fault that the user can mend. Unlike a {@code TidelineException}, it keeps its words on the way from a cluster. */
public final class NodeFailure extends RuntimeException {
    public NodeFailure(String node, Message message) {
        super(Texts.of(NodeFailure.class).text("failedAt", node, message));
    }
}
