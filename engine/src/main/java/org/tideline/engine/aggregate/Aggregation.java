package org.tideline.engine.aggregate;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.Texts;

/** All the aggregates of a node, which share one accumulator. It holds no state itself. */
public final class Aggregation implements Codec<Accumulator> {
    private static final Texts TEXTS = Texts.of(Aggregation.class);
    private static final @Nullable Object[] NO_OBJECTS = {};

    public static final Parameter<Map<String, String>> AGGREGATES = Parameter.of(
                    TEXTS, "aggregates", new ValueKind.Named(ValueKind.Named.Entry.AGGREGATE))
            .orElse(Map.of());
    public static final Parameter<Boolean> WHOLE_AVERAGES = Parameter.of(TEXTS, "wholeAverages", new ValueKind.Flag())
            .orElse(false)
            .tuckedAway();

    private final List<Field> fields = new ArrayList<>();
    private final Layout layout = new Layout();
    private final Aggregate[] all;

    /** All but {@code COUNT(*)}, which has no work of its own. */
    private final Aggregate[] fed;

    /** Compiles a node's {@link #AGGREGATES}; {@code retracting} says whether its rows may be retracted. */
    public Aggregation(Arguments arguments, Scope scope, boolean retracting) {
        Binder binder = new Binder(retracting, arguments.get(WHOLE_AVERAGES), layout);
        List<Aggregate> bound = new ArrayList<>();
        arguments.get(AGGREGATES).forEach((name, sql) -> {
            Aggregate aggregate = PropertyException.blame(
                    AGGREGATES.path() + "." + name, () -> binder.bind(Expressions.compileAggregate(sql, scope)));
            bound.add(aggregate);
            fields.add(new Field(name, aggregate.function().resultType()));
        });
        all = bound.toArray(new Aggregate[0]);
        fed = bound.stream().filter(aggregate -> aggregate.argument() != null).toArray(Aggregate[]::new);
    }

    public static List<String> functionNames() {
        return Binder.FUNCTIONS;
    }

    public List<Field> fields() {
        return List.copyOf(fields);
    }

    /** The number of words in an accumulator, if it has nothing else. */
    public OptionalInt onlyWords() {
        return layout.objects() == 0 ? OptionalInt.of(layout.words()) : OptionalInt.empty();
    }

    public Accumulator newAccumulator() {
        return new Accumulator(
                new long[layout.words()], layout.objects() == 0 ? NO_OBJECTS : new Object[layout.objects()]);
    }

    /** Adds the row, or takes it out again if it is a retraction. {@code number} is its place in the order of arrival. */
    public void add(Accumulator accumulator, Row row, long number, Feed feed) {
        add(accumulator, row, number, row.change().isRetraction() ? -1 : 1, feed);
    }

    /** Adds a retraction as any other row, to an accumulator that is going to be {@linkplain #subtract subtracted}. */
    public void collect(Accumulator accumulator, Row row, long number, Feed feed) {
        add(accumulator, row, number, 1, feed);
    }

    private void add(Accumulator accumulator, Row row, long number, int sign, Feed feed) {
        feed.sign = sign;
        feed.number = number;
        feed.time = row.time();
        accumulator.increase(Accumulator.ROW_COUNT, sign);
        for (Aggregate aggregate : fed) {
            if (requireNonNull(aggregate.argument()).evaluate(row, feed.value)) {
                aggregate.function().add(accumulator, feed);
            }
        }
    }

    /** Only where rows may be retracted. */
    public void subtract(Accumulator into, Accumulator retracted) {
        merge(into, retracted, -1);
    }

    public void merge(Accumulator into, Accumulator from) {
        merge(into, from, 1);
    }

    private void merge(Accumulator into, Accumulator from, int sign) {
        into.increase(Accumulator.ROW_COUNT, sign * from.word(Accumulator.ROW_COUNT));
        for (Aggregate aggregate : fed) {
            aggregate.function().merge(into, from, sign);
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
        for (int word = 0; word < layout.words(); word++) {
            out.writeLong(accumulator.word(word));
        }
        for (Aggregate aggregate : fed) {
            aggregate.function().writeObjects(accumulator, out);
        }
    }

    @Override
    public Accumulator read(StateInput in) {
        Accumulator accumulator = newAccumulator();
        for (int word = 0; word < layout.words(); word++) {
            accumulator.setWord(word, in.readLong());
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
