package org.tideline.simulator.live;

import java.nio.file.Path;
import java.time.ZoneId;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;

/** A type of source whose nodes may be fed over time. */
public interface LiveType extends OperatorType {
    /** Whether a run would connect for this node, which may have faults. One that replays its recording does not. */
    static boolean connects(Node node, Catalogue catalogue) {
        return catalogue.find(node.type()).orElse(null) instanceof LiveType type
                && type.isLive(node.properties())
                && !Boolean.parseBoolean(String.valueOf(LiveParameters.REPLAY.jsonIn(node.properties())));
    }

    /** The properties may have faults. */
    default boolean isLive(PropertyTree properties) {
        return true;
    }

    /**
     * For a live node whose arguments have no faults. It need not know its fields yet.
     *
     * @throws TidelineException if the node does not name a usable one
     */
    Endpoint endpoint(Arguments arguments, Path folder, ZoneId zone);
}
