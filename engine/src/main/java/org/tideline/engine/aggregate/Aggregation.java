package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** All the aggregates of a node, which share one accumulator. It holds no state itself. */
public final class Aggregation implements Codec<Accumulator> {
    private static final @Nullable Object[] NO_OBJECTS = {};

    private final List<Field> fields = new ArrayList<>();
    private final Layout layout = new Layout();
    private final Aggregate[] all;

    /** All but {@code COUNT(*)}, which has no work of its own. */
    private final Aggregate[] fed;

    /**
     * Compiles named calls such as {@code SUM(amount)}.
     *
     * @param property the path of the property that holds them, for errors
     * @param retracting whether rows may be retracted
     */
    public Aggregation(String property, Map<String, String> calls, Scope scope, boolean retracting) {
        List<Aggregate> bound = new ArrayList<>();
        calls.forEach((name, sql) -> {
            Aggregate aggregate = PropertyException.blame(
                    property + "." + name,
                    () -> Aggregate.bind(Expressions.compileAggregate(sql, scope), retracting, layout));
            bound.add(aggregate);
            fields.add(new Field(name, aggregate.function().resultType()));
        });
        all = bound.toArray(new Aggregate[0]);
        fed = bound.stream().filter(aggregate -> aggregate.argument() != null).toArray(Aggregate[]::new);
    }

    public List<Field> fields() {
        return List.copyOf(fields);
    }

    public Accumulator newAccumulator() {
        return new Accumulator(
                new long[layout.words()], layout.objects() == 0 ? NO_OBJECTS : new Object[layout.objects()]);
    }

    /** Adds the row, or takes it out again if it is a retraction. */
    public void add(Accumulator accumulator, Row row, Cell scratch) {
        int sign = row.change().isRetraction() ? -1 : 1;
        accumulator.words[Accumulator.ROW_COUNT] += sign;
        for (Aggregate aggregate : fed) {
            if (requireNonNull(aggregate.argument()).evaluate(row, scratch)) {
                aggregate.function().add(accumulator, scratch, sign);
            }
        }
    }

    public void merge(Accumulator into, Accumulator from) {
        into.words[Accumulator.ROW_COUNT] += from.words[Accumulator.ROW_COUNT];
        for (Aggregate aggregate : fed) {
            aggregate.function().merge(into, from);
        }
    }

    /** Writes the results to the fields from {@code firstField} on. */
    public void writeResults(Accumulator accumulator, Row target, int firstField) {
        for (int index = 0; index < all.length; index++) {
            all[index].function().writeResult(accumulator, target, firstField + index);
        }
    }

    @Override
    public void write(Accumulator accumulator, StateOutput out) {
        for (long word : accumulator.words) {
            out.writeLong(word);
        }
        for (Aggregate aggregate : fed) {
            aggregate.function().writeObjects(accumulator, out);
        }
    }

    @Override
    public Accumulator read(StateInput in) {
        Accumulator accumulator = newAccumulator();
        for (int word = 0; word < accumulator.words.length; word++) {
            accumulator.words[word] = in.readLong();
        }
        for (Aggregate aggregate : fed) {
            aggregate.function().readObjects(accumulator, in);
        }
        return accumulator;
    }

    @Override
    public Object show(Accumulator accumulator) {
        Row results = new Row(new Schema(fields));
        writeResults(accumulator, results, 0);
        return results.byName();
    }
}
