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

    /** The id of the pipeline's own node that this is, or is one of the {@link Steps} of. */
    public String owner() {
        return Steps.ownerOf(id());
    }

    public boolean isStep() {
        return !owner().equals(id());
    }

    public StreamShape output(String port) {
        return blueprint.outputs().get(description.ports().indexOf(port));
    }
}
