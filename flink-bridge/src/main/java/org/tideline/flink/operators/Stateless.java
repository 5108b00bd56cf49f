package org.tideline.flink.operators;

import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** A node that takes each row by itself, and so is a plain function. */
abstract class Stateless implements Translation {
    /** Sends what becomes of a row to ports. */
    @FunctionalInterface
    interface Rule {
        void apply(Row row, BiConsumer<String, Row> ports);
    }

    /** It is made on the cluster, so it can hold on only to what is serialisable. */
    abstract Lazy.Recipe<Rule> rule(NodeProperties node, Spec spec);

    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        return node.ports(applying(rule(node.properties(), node.spec()), node.input(), node));
    }

    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    static SingleOutputStreamOperator<Row> applying(Lazy.Recipe<Rule> rule, DataStream<Row> rows, Site node) {
        return node.beside(
                rows,
                rows.process(
                        new Applying(node.spec(), new Lazy<>(rule)), node.spec().type()));
    }

    private static final class Applying extends ProcessFunction<Row, Row> {
        private final Spec spec;
        private final Lazy<Rule> rule;

        Applying(Spec spec, Lazy<Rule> rule) {
            this.spec = spec;
            this.rule = rule;
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) {
            spec.locate(() -> rule.get().apply(row, (port, result) -> {
                if (port.equals(Port.MAIN)) {
                    out.collect(result);
                } else {
                    context.output(spec.tag(port), result);
                }
            }));
        }
    }
}
