package org.tideline.flink.operators;

import org.tideline.engine.data.Cell;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Spec;

/** A function with a side output for the rows that it rejects. */
final class FilterTranslation extends Stateless {
    @Override
    Lazy.Recipe<Rule> rule(NodeProperties node, Spec spec) {
        String sql = node.text("where");
        return () -> {
            Condition where = new Condition(spec.compile(sql));
            return (row, ports) -> ports.accept(where.holds(row, new Cell()) ? Port.MAIN : "rejected", row);
        };
    }
}
