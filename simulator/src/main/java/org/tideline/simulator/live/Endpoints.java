package org.tideline.simulator.live;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.TidelineException;

/** Finds what a run of a pipeline would connect to. */
public final class Endpoints {
    private Endpoints() {}

    /**
     * By source, in file order. The plan's nodes need not be valid.
     *
     * @throws InvalidPipelineException if a live source does not say where to connect
     */
    public static Map<String, Endpoint> of(Plan plan, Catalogue catalogue, Path folder) {
        Map<String, Endpoint> endpoints = new LinkedHashMap<>();
        for (Node node : plan.pipeline().nodes()) {
            if (LiveType.connects(node, catalogue)) {
                LiveType type = (LiveType) catalogue.find(node.type()).orElseThrow();
                try {
                    endpoints.put(
                            node.id(),
                            type.endpoint(
                                    sound(node, type), folder, plan.settings().zone()));
                } catch (TidelineException e) {
                    throw new InvalidPipelineException(List.of(Problem.of(node.id(), e)));
                }
            }
        }
        return endpoints;
    }

    private static Arguments sound(Node node, LiveType type) {
        Arguments arguments = new Arguments(node.properties());
        List<PropertyException> faults = arguments.faults(type.description().parameters());
        if (!faults.isEmpty()) {
            throw faults.get(0);
        }
        return arguments;
    }
}
