package org.tideline.engine.aggregate;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.AggregateCall;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * A call bound to its function.
 *
 * @param argument null for {@code COUNT(*)}, which reads the row count that every accumulator keeps
 */
record Aggregate(AggregateFunction function, @Nullable Expression argument) {
    private static final Texts TEXTS = Texts.of(Aggregate.class);
    private static final List<String> FUNCTIONS = List.of("COUNT", "SUM", "AVG", "MIN", "MAX");

    static Aggregate bind(AggregateCall call, boolean retracting, Layout layout) {
        String name = call.function();
        if (!FUNCTIONS.contains(name)) {
            throw TEXTS.error("function.unknown", Hints.excerpt(name), Hints.nearest(name, FUNCTIONS));
        }
        Expression argument = call.argument();
        if (argument == null) {
            if (!name.equals("COUNT")) {
                throw TEXTS.error("argument.needed", name);
            }
            return new Aggregate(new Count(Accumulator.ROW_COUNT), null);
        }
        return switch (name) {
            case "COUNT" -> new Aggregate(count(argument.type(), call.distinct(), layout), argument);
            case "SUM", "AVG" -> sum(name, argument, call.distinct(), layout);
            default -> new Aggregate(extreme(name, argument.type(), retracting, layout), argument);
        };
    }

    private static AggregateFunction count(Type type, boolean distinct, Layout layout) {
        return distinct
                ? new OverDistinctValues(
                        type, Type.Scalar.BIGINT, null, values -> (long) values.size(), layout.newObject())
                : new Count(layout.newWord());
    }

    private static Aggregate sum(String name, Expression argument, boolean distinct, Layout layout) {
        if (argument.type() != Type.Scalar.BIGINT && argument.type() != Type.Scalar.DOUBLE) {
            throw TEXTS.error("argument.notNumber", name, argument.type().toString());
        }
        boolean averaged = name.equals("AVG");
        Type type = averaged ? Type.Scalar.DOUBLE : argument.type();
        AggregateFunction function;
        if (distinct) {
            function = new OverDistinctValues(
                    type, type, Values.ORDER, values -> total(values, averaged), layout.newObject());
        } else if (type == Type.Scalar.BIGINT) {
            function = new WholeSum(layout.newWord(), layout.newWord());
        } else {
            function = new RealSum(layout.newWord(), layout.newWord(), averaged);
        }
        return new Aggregate(function, Expressions.widen(argument, type));
    }

    private static @Nullable Object total(Set<Object> values, boolean averaged) {
        if (values.isEmpty()) {
            return null;
        }
        if (values.iterator().next() instanceof Long) {
            return values.stream().mapToLong(Long.class::cast).sum();
        }
        return values.stream().mapToDouble(Double.class::cast).sum() / (averaged ? values.size() : 1);
    }

    private static AggregateFunction extreme(String name, Type type, boolean retracting, Layout layout) {
        if (!(type instanceof Type.Scalar)) {
            throw TEXTS.error("argument.notComparable", name, type.toString());
        }
        boolean largest = name.equals("MAX");
        if (retracting) {
            return new OverDistinctValues(
                    type,
                    type,
                    largest ? Values.ORDER.reversed() : Values.ORDER,
                    values -> values.isEmpty() ? null : values.iterator().next(),
                    layout.newObject());
        }
        int direction = largest ? 1 : -1;
        return type.isWord()
                ? new WordExtreme(type, direction, layout.newWord(), layout.newWord())
                : new TextExtreme(direction, layout.newObject());
    }
}
