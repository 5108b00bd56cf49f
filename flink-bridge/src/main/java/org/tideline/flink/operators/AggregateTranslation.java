package org.tideline.flink.operators;

import java.io.IOException;
import java.util.function.Function;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.tuple.Tuple2;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Texts;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;
import org.tideline.simulator.flink.Caveat;

/** A keyed function with an accumulator and the result that stands. It takes no mini-batches. */
final class AggregateTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        NodeProperties properties = node.properties();
        if (properties.millis("miniBatch") > 0 || properties.is("localGlobal", true)) {
            boolean sameTable = !properties.has("ttl") && !Downstream.dependsOnOrder(node);
            node.caveat(
                    Texts.of(Rows.class)
                            .message(
                                    sameTable ? "caveat.miniBatch" : "caveat.miniBatchTiming",
                                    node.spec().id()),
                    sameTable ? Caveat.Reach.STEPS : Caveat.Reach.ALL);
        }
        return new Running(node).after(node);
    }

    private static final class Running extends KeyedRows {
        private final Aggregates aggregates;
        private transient ValueState<Tuple2<Accumulator, Row>> group;

        Running(Site node) {
            super(node);
            aggregates = new Aggregates(spec);
        }

        @Override
        public void open(OpenContext context) {
            group = expiring("group", Types.TUPLE(aggregates.type(), spec.type()));
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
            Tuple2<Accumulator, Row> known = group.value();
            Accumulator accumulator = aggregates.add(row, known == null ? aggregates.createAccumulator() : known.f0);
            Row before = known == null ? null : known.f1;
            Row after = aggregates.result(context.getCurrentKey(), accumulator, row.time());
            boolean same = before != null && after != null && before.values().equals(after.values());
            if (after == null) {
                group.clear();
            } else {
                group.update(Tuple2.of(accumulator, same ? before : after));
            }
            if (!same) {
                Rows.update(before, after, out);
            }
        }
    }
}
