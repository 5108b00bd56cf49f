package org.tideline.flink.operators;

import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Spec;

/** Only respells the key's fields. Flink's keyBy comes right before each node that keeps state. */
final class KeyByTranslation extends Stateless {
    @Override
    Lazy.Recipe<Rule> rule(NodeProperties node, Spec spec) {
        return () -> (row, ports) -> ports.accept(Port.MAIN, Rows.startingWith(row, spec));
    }
}
