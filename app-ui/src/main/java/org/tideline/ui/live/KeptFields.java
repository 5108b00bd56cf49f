package org.tideline.ui.live;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.simulator.events.DeclaredColumns;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.LiveParameters;

/** Writes the fields that a connection has shown into a source's node, so that it knows them without one. */
final class KeptFields {
    private static final int SAMPLE_EVENTS = 20;

    private KeptFields() {}

    /** The sources that take fields from what was received. */
    static List<PlannedNode> wanting(Plan plan) {
        return plan.nodes().stream()
                .filter(node -> node.blueprint().source() instanceof LiveEvents events
                        && !events.isSample()
                        && !events.exampleEvents(1).isEmpty()
                        && node.description().parameters().contains(LiveParameters.ROWS)
                        && Stream.of(LiveParameters.ROWS, LiveParameters.RECORDING)
                                .allMatch(parameter -> node.node().properties().get(parameter.path()) == null))
                .toList();
    }

    /** The first events become the sample, and the types that all of them have shown are declared. */
    static Pipeline in(Pipeline pipeline, List<PlannedNode> sources) {
        Pipeline changed = pipeline;
        for (PlannedNode source : sources) {
            LiveEvents events = (LiveEvents) requireNonNull(source.blueprint().source());
            String columns = DeclaredColumns.PARAMETER.path();
            changed = changed.withNode(
                    source.id(),
                    node -> node.withProperty(LiveParameters.ROWS.path(), events.exampleEvents(SAMPLE_EVENTS))
                            .withProperty(columns, events.foundProperties().get(columns)));
        }
        return changed;
    }
}
