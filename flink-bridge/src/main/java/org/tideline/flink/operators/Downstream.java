package org.tideline.flink.operators;

import java.util.HashSet;
import java.util.Set;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;

/** Looks at what follows a node. */
public final class Downstream {
    private Downstream() {}

    /** Whether any node after this one depends on the order and the times of the rows that reach it. */
    public static boolean dependsOnOrder(Site node) {
        Set<String> reached = new HashSet<>(Set.of(node.spec().id()));
        for (PlannedNode next : node.plan().nodes()) {
            if (next.node().inputs().stream().map(Port::node).anyMatch(reached::contains)) {
                if (Translations.of(next.node()).order() != Translation.Order.IRRELEVANT) {
                    return true;
                }
                reached.add(next.id());
            }
        }
        return false;
    }
}
