package org.tideline.flink.job;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Translation;
import org.tideline.flink.operators.Translations;

/**
 * The nodes of a plan whose results an ordinary job of Flink's would leave to chance. A {@code sql} node is judged by
 * the steps of Tideline's plan of it.
 *
 * @param onClock those that depend on processing time
 * @param inRaces those that depend on the order in which rows of several streams or subtasks reach them
 */
record Timing(Set<String> onClock, Set<String> inRaces) {
    static Timing of(Plan plan) {
        Timing timing = new Timing(new LinkedHashSet<>(), new LinkedHashSet<>());
        Set<String> unordered = new HashSet<>();
        for (PlannedNode node : plan.nodes()) {
            Translation translation = Translations.of(node.node());
            List<Port> inputs = node.node().inputs();
            boolean mixedInput =
                    inputs.size() > 1 || inputs.stream().map(Port::node).anyMatch(unordered::contains);
            if (mixedInput || translation.order() == Translation.Order.MIXED) {
                unordered.add(node.id());
            }
            if (mixedInput && translation.order() != Translation.Order.IRRELEVANT) {
                timing.inRaces.add(node.owner());
            }
            if (translation.readsClock(NodeProperties.of(node))) {
                timing.onClock.add(node.owner());
            }
        }
        return timing;
    }
}
