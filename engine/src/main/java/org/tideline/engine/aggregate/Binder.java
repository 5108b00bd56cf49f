package org.tideline.engine.aggregate;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.AggregateCall;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * Chooses the function for each call of one node, and gives it its places in the accumulator.
 *
 * @param retracting whether rows may be retracted, so that a function must remember more
 */
record Binder(boolean retracting, boolean wholeAverages, Layout layout) {
    private static final Texts TEXTS = Texts.of(Binder.class);
    static final List<String> FUNCTIONS = List.of(
            "COUNT",
            "SUM",
            "AVG",
            "MIN",
            "MAX",
            "FIRST_VALUE",
            "LAST_VALUE",
            "ARRAY_AGG",
            "LISTAGG",
            "PERCENTILE",
            "APPROX_COUNT_DISTINCT");

    Aggregate bind(AggregateCall call) {
        String name = call.function();
        check(call);
        Expression argument = call.argument() == null ? call.filter() : call.argument();
        if (argument == null) {
            return new Aggregate(new Count(Accumulator.ROW_COUNT), null);
        }
        Type type = argument.type();
        Aggregate bound = switch (name) {
            case "COUNT" ->
                new Aggregate(call.distinct() ? distinctCount(type) : new Count(layout.newWord()), argument);
            case "SUM", "AVG" -> sum(name, number(name, argument), call.distinct());
            case "MIN", "MAX" -> new Aggregate(extreme(name, type), argument);
            case "FIRST_VALUE", "LAST_VALUE" -> new Aggregate(end(type, name.equals("LAST_VALUE")), argument);
            case "ARRAY_AGG" ->
                new Aggregate(list(type, new Type.ArrayOf(type), call.distinct(), Stream::toList), argument);
            case "LISTAGG" -> new Aggregate(joined(call, type), argument);
            case "PERCENTILE" ->
                new Aggregate(
                        new Percentile(share(call), layout.newObject()),
                        Expressions.widen(number(name, argument), Type.Scalar.DOUBLE));
            // A sketch cannot forget a value, so where rows are retracted the count is exact.
            default ->
                new Aggregate(
                        retracting ? distinctCount(type) : ApproximateCount.of(type, layout.newObject()), argument);
        };
        return bound.filtered(call.filter());
    }

    private static void check(AggregateCall call) {
        String name = call.function();
        if (!FUNCTIONS.contains(name)) {
            throw TEXTS.error("function.unknown", Hints.excerpt(name), Hints.nearest(name, FUNCTIONS));
        }
        if (call.argument() == null && !name.equals("COUNT")) {
            throw TEXTS.error("argument.needed", name);
        }
        int mostOptions = name.equals("LISTAGG") || name.equals("PERCENTILE") ? 1 : 0;
        if (call.options().size() > mostOptions) {
            throw TEXTS.error("argument.tooMany", name, mostOptions + 1);
        }
        if (call.distinct()
                && List.of("FIRST_VALUE", "LAST_VALUE", "PERCENTILE").contains(name)) {
            throw TEXTS.error("distinct.unsupported", name);
        }
    }

    private static Expression number(String name, Expression argument) {
        if (argument.type() != Type.Scalar.BIGINT && argument.type() != Type.Scalar.DOUBLE) {
            throw TEXTS.error("argument.notNumber", name, argument.type().toString());
        }
        return argument;
    }

    private AggregateFunction distinctCount(Type type) {
        return new OverDistinctValues(
                type, Type.Scalar.BIGINT, null, values -> (long) values.size(), layout.newObject());
    }

    private Aggregate sum(String name, Expression argument, boolean distinct) {
        boolean averaged = name.equals("AVG");
        Type type = averaged && !wholeAverages ? Type.Scalar.DOUBLE : argument.type();
        AggregateFunction function = type == Type.Scalar.BIGINT
                ? new WholeSum(layout.newWord(), layout.newWord(), averaged)
                : new RealSum(layout.newWord(), layout.newWord(), averaged);
        return new Aggregate(
                distinct ? new OfEachValueOnce(function, layout.newObject()) : function,
                Expressions.widen(argument, type));
    }

    private AggregateFunction extreme(String name, Type type) {
        if (!(type instanceof Type.Scalar)) {
            throw TEXTS.error("argument.notComparable", name, type.toString());
        }
        boolean largest = name.equals("MAX");
        if (retracting) {
            return new OverDistinctValues(
                    type,
                    type,
                    largest ? Comparison.ASCENDING.reversed() : Comparison.ASCENDING,
                    values -> values.isEmpty() ? null : values.iterator().next(),
                    layout.newObject());
        }
        int direction = largest ? 1 : -1;
        return type.isWord()
                ? new WordExtreme(type, direction, layout.newWord(), layout.newWord())
                : new TextExtreme(direction, layout.newObject());
    }

    private AggregateFunction end(Type type, boolean last) {
        return retracting
                ? new OverSequence(type, type, true, sequence -> sequence.end(last), layout.newObject())
                : new EndValue(type, last, layout.newWord(), layout.newObject());
    }

    private AggregateFunction list(
            Type type, Type resultType, boolean distinct, Function<Stream<Object>, Object> result) {
        return new OverSequence(
                type,
                resultType,
                retracting,
                sequence -> result.apply(distinct ? sequence.values().distinct() : sequence.values()),
                layout.newObject());
    }

    private AggregateFunction joined(AggregateCall call, Type type) {
        if (type != Type.Scalar.STRING) {
            throw TEXTS.error("argument.notText", call.function(), type.toString());
        }
        if (!(option(call, ",") instanceof String separator)) {
            throw TEXTS.error("option.separator");
        }
        return list(
                type,
                type,
                call.distinct(),
                values -> values.map(Object::toString).collect(Collectors.joining(separator)));
    }

    private static double share(AggregateCall call) {
        if (option(call, null) instanceof Number share && share.doubleValue() >= 0 && share.doubleValue() <= 1) {
            return share.doubleValue();
        }
        throw TEXTS.error("option.share");
    }

    private static @Nullable Object option(AggregateCall call, @Nullable Object otherwise) {
        return call.options().isEmpty() ? otherwise : call.options().get(0);
    }
}
