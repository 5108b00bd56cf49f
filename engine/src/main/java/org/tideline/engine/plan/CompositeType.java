package org.tideline.engine.plan;

import java.util.List;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Relay;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Port;

/** A kind of node whose work is done by nodes of other types, which are planned in its place. */
public interface CompositeType extends OperatorType {
    /** Adds the steps, and says where their result leaves. That becomes the only input of the node itself. */
    Port expand(Arguments arguments, Steps steps);

    @Override
    default Blueprint plan(Planning node) {
        return new Blueprint(List.of(node.input()), context -> new Relay(context.output(Port.MAIN)));
    }
}
