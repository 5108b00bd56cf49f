package org.tideline.flink.operators;

import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** Flink's union, of streams that were first given the same fields. */
final class UnionTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        DataStream<Row> all = IntStream.range(0, node.inputs().size())
                .<DataStream<Row>>mapToObj(input -> Stateless.applying(
                        widening(node.spec(), input), node.inputs().get(input), node))
                .reduce((first, second) -> first.union(second))
                .orElseThrow();
        // A union is no operator in Flink. This one gives it a watermark of its own, and one order for its rows.
        return node.ports(all.map(row -> row, node.spec().type()).setParallelism(1));
    }

    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    private static Lazy.Recipe<Stateless.Rule> widening(Spec spec, int input) {
        return () -> {
            UnaryOperator<Row> picking = Rows.picking(spec.input(input), spec);
            return (row, ports) -> ports.accept(Port.MAIN, picking.apply(row));
        };
    }
}
