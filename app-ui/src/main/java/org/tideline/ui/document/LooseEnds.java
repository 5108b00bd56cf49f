package org.tideline.ui.document;

import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;

/** Main outputs that no valid node reads yet. The window shows their rows, so it reads them as a sink would. */
final class LooseEnds {
    private LooseEnds() {}

    /**
     * Sources decode only the fields that are read, so the tables would otherwise lack the rest. Once rows reach a sink
     * it does nothing: a misfit in an added field would make its row invalid, and the results differ from a real run's.
     */
    static void readAllFields(Plan plan) {
        if (plan.nodes().stream().anyMatch(node -> node.description().ports().isEmpty())) {
            return;
        }
        Set<Port> wired = plan.nodes().stream()
                .flatMap(node -> node.node().inputs().stream())
                .collect(Collectors.toSet());
        plan.nodes().stream()
                .map(node -> new Port(node.id(), Port.MAIN))
                .filter(port -> !wired.contains(port))
                .flatMap(port -> plan.shapeOf(port).stream())
                .flatMap(shape -> shape.schema().fields().stream())
                .forEach(plan.usage()::add);
    }
}
