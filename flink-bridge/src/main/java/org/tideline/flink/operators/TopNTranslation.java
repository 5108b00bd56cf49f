package org.tideline.flink.operators;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.flink.api.common.state.ListState;
import org.apache.flink.api.common.state.ListStateDescriptor;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.CollectionUtil;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** Flink's windows where the rows are ranked by window, and otherwise a keyed function. Both sort what they hold. */
final class TopNTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        Schema schema = spec.input(0).schema();
        List<FieldPath> bounds = Stream.of(WindowFields.START, WindowFields.END)
                .flatMap(name -> FieldPath.find(schema, name).stream())
                .filter(path -> path.type() == Type.Scalar.TIMESTAMP)
                .toList();
        boolean hasEnd = FieldPath.find(schema, WindowFields.END)
                .filter(bounds::contains)
                .isPresent();
        return hasEnd && !node.properties().is("perWindow", false)
                ? node.ports(
                        perWindow(node, bounds.stream().map(FieldPath::index).toList()))
                : new RunningTopN(node).after(node);
    }

    /** The rows of one window all lie on its last millisecond, so that is a window of Flink's. */
    private static SingleOutputStreamOperator<Row> perWindow(Site node, List<Integer> bounds) {
        KeySelector<Row, List<?>> key = node.key(0);
        int end = bounds.get(bounds.size() - 1);
        return node.stamped(node.input(), row -> row.isNull(end) ? Long.MIN_VALUE / 2 : row.word(end) - 1)
                .keyBy(
                        row -> {
                            List<@Nullable Object> partition = new ArrayList<>(key.getKey(row));
                            bounds.forEach(bound -> partition.add(row.get(bound)));
                            return partition;
                        },
                        CodedType.KEYS)
                .window(TumblingEventTimeWindows.of(Duration.ofMillis(1)))
                .allowedLateness(Duration.ofMillis(node.properties().millis("allowedLateness")))
                .sideOutputLateData(node.spec().tag(Port.LATE))
                .process(new OfWindow(node), node.spec().type());
    }

    private static final class OfWindow extends ProcessWindowFunction<Row, Row, List<?>, TimeWindow> {
        private final Ranking ranking;
        private final ListStateDescriptor<Row> standing;

        OfWindow(Site node) {
            ranking = new Ranking(node);
            standing = new ListStateDescriptor<>("standing", node.spec().type());
        }

        @Override
        public void process(List<?> key, Context context, Iterable<Row> rows, Collector<Row> out) throws Exception {
            List<Row> held = new ArrayList<>();
            rows.forEach(row -> ranking.apply(row, held));
            List<Row> best = ranking.best(held);
            best.forEach(row -> row.setTime(context.window().maxTimestamp()));
            ListState<Row> state = context.windowState().getListState(standing);
            Ranking.update(CollectionUtil.iterableToList(state.get()), best, out);
            state.update(best);
        }

        @Override
        public void clear(Context context) {
            context.windowState().getListState(standing).clear();
        }
    }
}
