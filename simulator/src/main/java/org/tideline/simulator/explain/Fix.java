package org.tideline.simulator.explain;

import java.util.function.UnaryOperator;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Message;

/** A change to the pipeline that one click can make. */
public record Fix(Message label, UnaryOperator<Pipeline> change) {
    static Fix of(Message label, String node, UnaryOperator<Node> change) {
        return new Fix(label, pipeline -> pipeline.withNode(node, change));
    }
}
