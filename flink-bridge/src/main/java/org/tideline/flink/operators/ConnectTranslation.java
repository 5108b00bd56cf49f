package org.tideline.flink.operators;

import static org.tideline.engine.join.JoinLayout.LEFT;
import static org.tideline.engine.join.JoinLayout.RIGHT;

import java.io.IOException;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.co.KeyedCoProcessFunction;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** Flink's connected streams, with the latest control row in keyed state. */
final class ConnectTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        return node.ports(node.keyed(LEFT)
                .connect(node.keyed(RIGHT))
                .process(new Enriching(node.spec()), node.spec().type()));
    }

    private static final class Enriching extends KeyedCoProcessFunction<List<?>, Row, Row, Row> {
        private final Pairs pairs;
        private final ValueStateDescriptor<Row> control;

        Enriching(Spec spec) {
            pairs = new Pairs(spec);
            control = new ValueStateDescriptor<>("control", spec.inputType(RIGHT));
        }

        @Override
        public void processElement1(Row row, Context context, Collector<Row> out) throws IOException {
            out.collect(pairs.of(row, getRuntimeContext().getState(control).value(), row.time()));
        }

        @Override
        public void processElement2(Row row, Context context, Collector<Row> out) throws IOException {
            getRuntimeContext().getState(control).update(row);
        }
    }
}
