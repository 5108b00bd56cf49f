package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.ARRAY;
import static org.tideline.engine.expression.function.Argument.ASCENDING;
import static org.tideline.engine.expression.function.Argument.END;
import static org.tideline.engine.expression.function.Argument.NULLS_FIRST;
import static org.tideline.engine.expression.function.Argument.REPLACEMENT;
import static org.tideline.engine.expression.function.Argument.SEPARATOR;
import static org.tideline.engine.expression.function.Argument.START;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** Functions of arrays. Among their elements NULL equals NULL. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum ArrayFunction implements BuiltIn {
    CARDINALITY(takes(ARRAY)),
    ELEMENT(takes(ARRAY)),
    ARRAY_CONTAINS(takes(ARRAY, VALUE)),
    ARRAY_POSITION(takes(ARRAY, VALUE)),
    ARRAY_APPEND(takes(ARRAY, VALUE)),
    ARRAY_PREPEND(takes(ARRAY, VALUE)),
    ARRAY_REMOVE(takes(ARRAY, VALUE)),
    ARRAY_DISTINCT(takes(ARRAY)),
    ARRAY_REVERSE(takes(ARRAY)),
    ARRAY_SORT(takes(ARRAY).optionally(ASCENDING, NULLS_FIRST)),
    ARRAY_SLICE(takes(ARRAY, START).optionally(END)),
    ARRAY_CONCAT(takes(ARRAY).repeating()),
    ARRAY_UNION(takes(ARRAY, ARRAY)),
    ARRAY_INTERSECT(takes(ARRAY, ARRAY)),
    ARRAY_EXCEPT(takes(ARRAY, ARRAY)),
    ARRAY_MIN(takes(ARRAY)),
    ARRAY_MAX(takes(ARRAY)),
    ARRAY_JOIN(takes(ARRAY, SEPARATOR).optionally(REPLACEMENT));

    private static final Texts TEXTS = Texts.of(ArrayFunction.class);

    private final Signature signature;

    ArrayFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        SqlType type = call.type(0);
        return switch (this) {
            case CARDINALITY -> call.giving(SqlType.INT, given -> given.array(0).size());
            case ELEMENT -> call.giving(type.element(), given -> only(given.array(0)));
            case ARRAY_CONTAINS ->
                Term.boxed(
                        SqlType.BOOLEAN,
                        withElement(call),
                        1,
                        given -> elements(given, 0).anyMatch(Predicate.isEqual(given.nullable(1))));
            case ARRAY_POSITION ->
                Term.strict(
                        SqlType.INT, withElement(call), given -> given.array(0).indexOf(given.get(1)) + 1);
            case ARRAY_APPEND ->
                edit(
                        call,
                        given -> Stream.concat(elements(given, 0), Stream.of(given.nullable(1)))
                                .toList());
            case ARRAY_PREPEND ->
                edit(
                        call,
                        given -> Stream.concat(Stream.of(given.nullable(1)), elements(given, 0))
                                .toList());
            case ARRAY_REMOVE ->
                edit(
                        call,
                        given -> elements(given, 0)
                                .filter(Predicate.isEqual(given.nullable(1)).negate())
                                .toList());
            case ARRAY_DISTINCT ->
                call.giving(type, given -> elements(given, 0).distinct().toList());
            case ARRAY_REVERSE -> call.giving(type, given -> reversed(given.array(0)));
            case ARRAY_SORT -> sort(call);
            case ARRAY_SLICE ->
                call.giving(type, given -> slice(given.array(0), given.whole(1), given.wholeOr(2, Integer.MAX_VALUE)));
            case ARRAY_CONCAT -> combine(call, given -> concatenated(given).toList());
            case ARRAY_UNION ->
                combine(call, given -> concatenated(given).distinct().toList());
            case ARRAY_INTERSECT ->
                combine(
                        call,
                        given -> elements(given, 0)
                                .filter(new HashSet<Object>(given.array(1))::contains)
                                .distinct()
                                .toList());
            case ARRAY_EXCEPT ->
                combine(
                        call,
                        given -> elements(given, 0)
                                .filter(new HashSet<Object>(given.array(1))::add)
                                .toList());
            case ARRAY_MIN -> least(call, Comparison.order(type.element()));
            case ARRAY_MAX -> least(call, Comparison.order(type.element()).reversed());
            case ARRAY_JOIN -> join(call);
        };
    }

    private static Stream<?> elements(Operands given, int index) {
        return given.array(index).stream();
    }

    private static Stream<?> concatenated(Operands given) {
        Limits.checkSize(IntStream.range(0, given.count())
                .mapToLong(index -> given.array(index).size())
                .sum());
        return given.all().stream().flatMap(array -> ((List<?>) array).stream());
    }

    /** The array and the value, with the value of the elements' type. */
    private static List<Term> withElement(Call call) {
        Term element = Term.constant(call.type(0).element(), null);
        Term value = call.casts()
                .stored(call.casts().alike(List.of(element, call.argument(1))).get(1));
        return List.of(call.casts().cast(call.argument(0), value.type().array()), value);
    }

    private static Term edit(Call call, Term.Body body) {
        List<Term> arguments = withElement(call);
        return Term.boxed(arguments.get(0).type(), arguments, 1, body);
    }

    private static Term combine(Call call, Term.Body body) {
        List<Term> arrays = call.casts().alike(call.arguments());
        return Term.strict(arrays.get(0).type(), arrays, body);
    }

    private static @Nullable Object only(List<?> array) {
        if (array.size() > 1) {
            throw TEXTS.error("element.several", array.size());
        }
        return array.isEmpty() ? null : array.get(0);
    }

    private static List<?> reversed(List<?> array) {
        List<?> copy = new ArrayList<>(array);
        Collections.reverse(copy);
        return copy;
    }

    private static Term sort(Call call) {
        Comparator<Object> natural = Comparison.order(call.type(0).element());
        return call.giving(call.type(0), given -> {
            boolean ascending = given.count() < 2 || (Boolean) given.get(1);
            boolean nullsFirst = given.count() < 3 ? ascending : (Boolean) given.get(2);
            Comparator<Object> order = ascending ? natural : natural.reversed();
            return elements(given, 0)
                    .sorted(nullsFirst ? Comparator.nullsFirst(order) : Comparator.nullsLast(order))
                    .toList();
        });
    }

    /** Both ends are included; a negative one counts from the back, and 0 is the same as 1. */
    private static List<?> slice(List<?> array, int start, int end) {
        int first = Math.max(1, start < 0 ? start + array.size() + 1 : start);
        int last = Math.min(array.size(), end < 0 ? end + array.size() + 1 : Math.max(1, end));
        return first > last ? List.of() : new ArrayList<>(array.subList(first - 1, last));
    }

    private static Term least(Call call, Comparator<Object> order) {
        return call.giving(
                call.type(0).element(),
                given -> elements(given, 0).filter(Objects::nonNull).min(order).orElse(null));
    }

    private static Term join(Call call) {
        if (call.type(0).element().kind() != Kind.STRING) {
            throw TEXTS.error("join.notText", call.type(0).toString());
        }
        return call.text(given -> Limits.join(
                given.text(1),
                elements(given, 0)
                        .filter(element -> element != null || given.count() == 3)
                        .map(element -> element == null ? given.text(2) : element.toString())));
    }
}
