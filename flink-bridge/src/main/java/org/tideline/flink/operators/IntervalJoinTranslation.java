package org.tideline.flink.operators;

import static org.tideline.engine.join.JoinLayout.LEFT;
import static org.tideline.engine.join.JoinLayout.RIGHT;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.KeyedStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.co.ProcessJoinFunction;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** The interval join of Flink's DataStream API or, if late rows are to be joined, that of Flink SQL. */
final class IntervalJoinTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        if (node.properties().is("lateRows", "join")) {
            return node.ports(SqlIntervalJoin.of(node));
        }
        Spec spec = node.spec();
        Pairs pairs = new Pairs(spec);
        OutputTag<Row> lateLeft = new OutputTag<>("left", spec.inputType(LEFT));
        OutputTag<Row> lateRight = new OutputTag<>("right", spec.inputType(RIGHT));
        SingleOutputStreamOperator<Row> joined = keyed(node, LEFT)
                .intervalJoin(keyed(node, RIGHT))
                .between(
                        Duration.ofMillis(node.properties().millis("lower")),
                        Duration.ofMillis(node.properties().millis("upper")))
                .sideOutputLeftLateData(lateLeft)
                .sideOutputRightLateData(lateRight)
                .process(new Joining(pairs), spec.type())
                .name(spec.id());
        TypeInformation<Row> late = spec.tag(Port.LATE).getTypeInfo();
        return port -> port.equals(Port.MAIN)
                ? joined
                : joined.getSideOutput(lateLeft)
                        .map(row -> pairs.alone(LEFT, row), late)
                        .union(joined.getSideOutput(lateRight).map(row -> pairs.alone(RIGHT, row), late));
    }

    private static KeyedStream<Row, List<?>> keyed(Site node, int input) {
        return Pairs.matchable(node, input).keyBy(node.key(input), CodedType.KEYS);
    }

    private static final class Joining extends ProcessJoinFunction<Row, Row, Row> {
        private final Pairs pairs;

        Joining(Pairs pairs) {
            this.pairs = pairs;
        }

        @Override
        public void processElement(Row left, Row right, Context context, Collector<Row> out) {
            out.collect(pairs.of(left, right, context.getTimestamp()));
        }
    }
}
