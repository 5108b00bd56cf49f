package org.tideline.simulator.tune;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.tideline.engine.nodes.window.WindowRules;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.watermark.WatermarkStrategy;

/** What is tuned. It is set alike on every node that has it. */
public enum Knob {
    /** Of those that make watermarks with a fixed delay. */
    DELAY,
    /** Of windows in event time. */
    LATENESS;

    /** Each node's present value. */
    public Map<String, Long> valuesIn(Plan plan) {
        Map<String, Long> values = new LinkedHashMap<>();
        for (PlannedNode node : plan.nodes()) {
            Optional<Long> value = this == LATENESS
                    ? Optional.of(node)
                            .filter(window -> !window.isStep() && WindowRules.isInEventTime(window))
                            .map(window -> new WindowRules(window.node()).latenessMillis())
                    : Optional.of(node)
                            .filter(maker -> WatermarkStrategy.isMadeBy(maker.description()))
                            .flatMap(maker -> WatermarkStrategy.fixedDelayOf(maker.node()));
            value.ifPresent(millis -> values.put(node.id(), millis));
        }
        return values;
    }

    public Pipeline set(Plan plan, long millis) {
        Pipeline pipeline = plan.pipeline();
        for (String id : valuesIn(plan).keySet()) {
            pipeline = pipeline.withNode(
                    id,
                    node -> this == DELAY
                            ? WatermarkStrategy.withDelay(node, millis)
                            : WindowRules.withLateness(node, millis));
        }
        return pipeline;
    }
}
