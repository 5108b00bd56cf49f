package org.tideline.ui.document;

import java.util.Set;
import java.util.stream.Collectors;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;

/** Main outputs that lead nowhere yet. The window shows their rows, so it reads them as a sink would. */
final class LooseEnds {
    private LooseEnds() {}

    /** Sources decode only the fields that are read, so the tables would otherwise lack the rest. */
    static void readAllFields(Plan plan) {
        Set<Port> wired = plan.pipeline().nodes().stream()
                .flatMap(node -> node.inputs().stream())
                .collect(Collectors.toSet());
        plan.pipeline().nodeIds().stream()
                .map(id -> new Port(id, Port.MAIN))
                .filter(port -> !wired.contains(port))
                .flatMap(port -> plan.shapeOf(port).stream())
                .flatMap(shape -> shape.schema().fields().stream())
                .forEach(plan.usage()::add);
    }
}
