package org.tideline.flink.operators;

import java.util.List;
import org.apache.flink.api.common.functions.AggregateFunction;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.aggregate.Feed;
import org.tideline.engine.data.Row;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.Spec;

/** A node's aggregate calls, which are the engine's as its expressions are, as one of Flink's aggregate functions. */
final class Aggregates implements AggregateFunction<Row, Accumulator, Accumulator> {
    private final Spec spec;
    private final Lazy<Aggregation> calls;
    private final Lazy<Feed> feed = new Lazy<>(Feed::new);
    private long rows;

    Aggregates(Spec spec) {
        this.spec = spec;
        calls = new Lazy<>(() -> new Aggregation(
                spec.planning().arguments(),
                spec.planning().scope(),
                spec.input(0).retracting()));
    }

    TypeInformation<Accumulator> type() {
        Lazy<Aggregation> codec = calls;
        return new CodedType<>("accumulator of " + spec.id(), Accumulator.class, codec::get);
    }

    /** A result with the key at its start and the aggregates at its end; null if all rows have been retracted. */
    @Nullable
    Row result(List<?> key, Accumulator accumulator, long time) {
        if (accumulator.isEmpty()) {
            return null;
        }
        Row row = Rows.startingWith(key, time, spec);
        spec.locate(() -> calls.get()
                .writeResults(
                        accumulator,
                        row,
                        row.schema().size() - calls.get().fields().size()));
        return row;
    }

    @Override
    public Accumulator createAccumulator() {
        return calls.get().newAccumulator();
    }

    @Override
    public Accumulator add(Row row, Accumulator accumulator) {
        if (!row.change().isRetraction() || !accumulator.isEmpty()) {
            spec.locate(() -> calls.get().add(accumulator, row, rows++, feed.get()));
        }
        return accumulator;
    }

    @Override
    public Accumulator getResult(Accumulator accumulator) {
        return accumulator;
    }

    @Override
    public Accumulator merge(Accumulator into, Accumulator from) {
        spec.locate(() -> calls.get().merge(into, from));
        return into;
    }
}
