package org.tideline.engine.plan;

import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Node;

/** A valid node, with what flows in and out of it. */
public record PlannedNode(Node node, Description description, List<StreamShape> inputs, Blueprint blueprint) {
    public String id() {
        return node.id();
    }

    public StreamShape output(String port) {
        return blueprint.outputs().get(description.ports().indexOf(port));
    }
}
