package org.tideline.engine.nodes.window;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.RowCodec;

/**
 * What a window keeps of its rows until it fires.
 *
 * @param <C> a window's contents
 */
interface Evaluation<C> {
    C empty();

    void add(C contents, Row row);

    /** Leaves {@code from} as it is. */
    void addAll(C into, C from);

    Accumulator evaluate(C contents);

    Codec<C> codec();

    /** One accumulator, as with Flink's AggregateFunction. */
    final class Incremental implements Evaluation<Accumulator> {
        private final Aggregation aggregation;
        private final Cell scratch = new Cell();

        Incremental(Aggregation aggregation) {
            this.aggregation = aggregation;
        }

        @Override
        public Accumulator empty() {
            return aggregation.newAccumulator();
        }

        @Override
        public void add(Accumulator contents, Row row) {
            aggregation.add(contents, row, scratch);
        }

        @Override
        public void addAll(Accumulator into, Accumulator from) {
            aggregation.merge(into, from);
        }

        @Override
        public Accumulator evaluate(Accumulator contents) {
            return contents;
        }

        @Override
        public Codec<Accumulator> codec() {
            return aggregation;
        }
    }

    /** Every row, as with Flink's ProcessWindowFunction. */
    final class Buffered implements Evaluation<List<Row>> {
        private final Aggregation aggregation;
        private final Schema schema;
        private final Cell scratch = new Cell();

        Buffered(Aggregation aggregation, Schema schema) {
            this.aggregation = aggregation;
            this.schema = schema;
        }

        @Override
        public List<Row> empty() {
            return new ArrayList<>();
        }

        @Override
        public void add(List<Row> contents, Row row) {
            contents.add(row.copy());
        }

        @Override
        public void addAll(List<Row> into, List<Row> from) {
            into.addAll(from);
        }

        @Override
        public Accumulator evaluate(List<Row> contents) {
            Accumulator accumulator = aggregation.newAccumulator();
            contents.forEach(row -> aggregation.add(accumulator, row, scratch));
            return accumulator;
        }

        @Override
        public Codec<List<Row>> codec() {
            return new ListCodec<>(new RowCodec(schema));
        }
    }
}
