package org.tideline.flink.operators;

import static org.tideline.engine.join.JoinLayout.LEFT;
import static org.tideline.engine.join.JoinLayout.RIGHT;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.co.CoMapFunction;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.types.Either;
import org.apache.flink.util.Collector;
import org.apache.flink.util.OutputTag;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** What Flink's window join is made of: a union of both inputs, in its window operator. */
final class WindowJoinTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        Pairs pairs = new Pairs(spec);
        TypeInformation<Either<Row, Row>> type = Types.EITHER(spec.inputType(LEFT), spec.inputType(RIGHT));
        OutputTag<Either<Row, Row>> late = new OutputTag<>(Port.LATE, type);
        DataStream<Row> lefts = Pairs.matchable(node, LEFT);
        DataStream<Row> rights = Pairs.matchable(node, RIGHT);
        KeySelector<Row, List<?>> leftKey = node.key(LEFT);
        KeySelector<Row, List<?>> rightKey = node.key(RIGHT);
        DataStream<Either<Row, Row>> both = node.properties().is("matchNullKeys", true)
                ? node.beside(lefts, lefts.map(Either::<Row, Row>Left, type))
                        .union(node.beside(rights, rights.map(Either::<Row, Row>Right, type)))
                : lefts.connect(rights).map(new Tagging(), type).setParallelism(1);
        SingleOutputStreamOperator<Row> joined = both.keyBy(
                        row -> row.isLeft() ? leftKey.getKey(row.left()) : rightKey.getKey(row.right()), CodedType.KEYS)
                .window(Assigners.of(node.properties()))
                .allowedLateness(Duration.ofMillis(node.properties().millis("allowedLateness")))
                .sideOutputLateData(late)
                .process(new Pairing(pairs), spec.type())
                .name(spec.id());
        return port -> port.equals(Port.MAIN)
                ? joined
                : joined.getSideOutput(late)
                        .map(
                                row -> row.isLeft() ? pairs.alone(LEFT, row.left()) : pairs.alone(RIGHT, row.right()),
                                spec.tag(Port.LATE).getTypeInfo());
    }

    /** Flink SQL's window join has two inputs, whose watermarks combine otherwise than in a union. */
    private static final class Tagging implements CoMapFunction<Row, Row, Either<Row, Row>> {
        @Override
        public Either<Row, Row> map1(Row left) {
            return Either.Left(left);
        }

        @Override
        public Either<Row, Row> map2(Row right) {
            return Either.Right(right);
        }
    }

    private static final class Pairing extends ProcessWindowFunction<Either<Row, Row>, Row, List<?>, TimeWindow> {
        private final Pairs pairs;

        Pairing(Pairs pairs) {
            this.pairs = pairs;
        }

        @Override
        public void process(List<?> key, Context context, Iterable<Either<Row, Row>> rows, Collector<Row> out) {
            List<Row> lefts = new ArrayList<>();
            List<Row> rights = new ArrayList<>();
            rows.forEach(row -> (row.isLeft() ? lefts : rights).add(row.isLeft() ? row.left() : row.right()));
            for (Row left : lefts) {
                for (Row right : rights) {
                    Row pair = pairs.of(left, right, Row.NO_TIME);
                    out.collect(WindowResults.mark(
                            pair, pair.schema().size() - WindowFields.BOTH.size(), context.window()));
                }
            }
        }
    }
}
