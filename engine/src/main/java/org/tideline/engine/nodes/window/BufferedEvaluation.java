package org.tideline.engine.nodes.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.aggregate.Feed;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.Evaluation;
import org.tideline.engine.windowing.WindowSpec;

/** Every row of a window, as with Flink's ProcessWindowFunction. */
final class BufferedEvaluation implements Evaluation<List<HeldRow>> {
    private final List<StreamShape> inputs;
    private final Aggregation aggregation;
    private final OperatorContext context;
    private final ResultRow result;
    private final Feed feed = new Feed();

    BufferedEvaluation(WindowSpec spec, Aggregation aggregation, OperatorContext context) {
        this.aggregation = aggregation;
        this.context = context;
        inputs = spec.inputs();
        result = new ResultRow(spec, aggregation);
    }

    @Override
    public List<HeldRow> empty() {
        return new ArrayList<>();
    }

    @Override
    public void add(Object key, List<HeldRow> contents, int input, Row row) {
        contents.add(new HeldRow(input, context.rowNumber(), row.copy()));
    }

    @Override
    public void addAll(List<HeldRow> into, List<HeldRow> from) {
        into.addAll(from);
    }

    @Override
    public void evaluate(Object key, Window window, List<HeldRow> contents, Consumer<Row> results) {
        Accumulator accumulator = aggregation.newAccumulator();
        contents.forEach(held -> aggregation.add(accumulator, held.row(), held.number(), feed));
        result.give(key, window, accumulator, results);
    }

    @Override
    public Codec<List<HeldRow>> codec() {
        return new ListCodec<>(HeldRow.codec(inputs));
    }
}
