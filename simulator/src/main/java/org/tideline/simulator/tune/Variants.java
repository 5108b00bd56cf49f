package org.tideline.simulator.tune;

import java.util.function.UnaryOperator;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.source.SourceParameters;
import org.tideline.engine.watermark.WatermarkStrategy;
import org.tideline.simulator.compare.Difference;

/** The same pipeline with other watermarks. */
public final class Variants {
    private static final long FLINKS_PERIOD_MILLIS = 200;

    private Variants() {}

    /** The one that waits for all data: it has no watermark but the final one, so no row is late. */
    public static Pipeline batch(Plan plan) {
        return eachMaker(plan, node -> {
            Node waiting = WatermarkStrategy.withNone(node);
            return node.inputs().isEmpty() ? waiting.withProperty(SourceParameters.BOUNDED.path(), null) : waiting;
        });
    }

    /** With a watermark every 200 ms, as Flink has by default. */
    public static Pipeline periodic(Plan plan) {
        return eachMaker(plan, node -> WatermarkStrategy.withPeriod(node, FLINKS_PERIOD_MILLIS));
    }

    public static Pipeline afterEachEvent(Plan plan) {
        return eachMaker(plan, WatermarkStrategy::withoutPeriod);
    }

    /** Whether the first is the batch answer to the second, whatever their positions and labels. */
    public static boolean isBatchOf(Plan candidate, Plan plan) {
        return !Difference.between(candidate.pipeline(), plan.pipeline()).isEmpty()
                && Difference.between(candidate.pipeline(), batch(plan)).isEmpty();
    }

    private static Pipeline eachMaker(Plan plan, UnaryOperator<Node> change) {
        Pipeline pipeline = plan.pipeline();
        for (PlannedNode node : plan.nodes()) {
            if (WatermarkStrategy.isMadeBy(node.description())) {
                pipeline = pipeline.withNode(node.id(), change);
            }
        }
        return pipeline;
    }
}
