package org.tideline.engine.operator;

import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.text.Message;

/** A kind of node. The file format, the palette and the inspector all follow from what it says here. */
public interface OperatorType {
    Description description();

    /** A few words on how a node is set up, for its card. Only called with arguments that have no faults. */
    Message summary(Arguments arguments);

    /**
     * Checks a node against its inputs and works out its outputs. It may look into a file that the node reads, but
     * writes nothing and opens no connection. Its arguments have no faults, and its inputs are valid.
     *
     * @throws TidelineException if the node is invalid
     */
    Blueprint plan(Planning node);
}
