package org.tideline.engine.nodes.window;

import java.util.OptionalInt;
import java.util.function.Consumer;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.aggregate.Feed;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.state.Codec;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.Evaluation;
import org.tideline.engine.windowing.Packing;
import org.tideline.engine.windowing.WindowSpec;

/** One accumulator for a window, as with Flink's AggregateFunction. */
final class IncrementalEvaluation implements Evaluation<Accumulator> {
    private final Aggregation aggregation;
    private final OperatorContext context;
    private final ResultRow result;
    private final Feed feed = new Feed();

    IncrementalEvaluation(WindowSpec spec, Aggregation aggregation, OperatorContext context) {
        this.aggregation = aggregation;
        this.context = context;
        result = new ResultRow(spec, aggregation);
    }

    @Override
    public Accumulator empty() {
        return aggregation.newAccumulator();
    }

    @Override
    public void add(Object key, Accumulator contents, int input, Row row) {
        aggregation.add(contents, row, context.rowNumber(), feed);
    }

    @Override
    public void addAll(Accumulator into, Accumulator from) {
        aggregation.merge(into, from);
    }

    @Override
    public void evaluate(Object key, Window window, Accumulator contents, Consumer<Row> results) {
        result.give(key, window, contents, results);
    }

    @Override
    public Codec<Accumulator> codec() {
        return aggregation;
    }

    @Override
    public Packing<Accumulator> newPacking() {
        OptionalInt words = aggregation.onlyWords();
        return words.isPresent() ? new PackedAccumulators(words.getAsInt(), empty()) : Packing.asObjects();
    }
}
