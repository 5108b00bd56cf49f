package org.tideline.engine.expression.term;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Texts;

/** The six comparisons, and IN. */
public enum Comparison {
    EQUAL(false, true, false),
    NOT_EQUAL(true, false, true),
    LESS(true, false, false),
    AT_MOST(true, true, false),
    GREATER(false, false, true),
    AT_LEAST(false, true, true);

    /** Boxed values of one type as SQL sorts them, NULL first. {@link Values#ORDER}, that of state, differs for text. */
    public static final Comparator<@Nullable Object> ASCENDING =
            (left, right) -> left instanceof String text && right instanceof String other
                    ? byCodePoint(text, other)
                    : Values.compare(left, right);

    private static final Texts TEXTS = Texts.of(Comparison.class);

    private final long ifLess;
    private final long ifEqual;
    private final long ifGreater;

    Comparison(boolean ifLess, boolean ifEqual, boolean ifGreater) {
        this.ifLess = ifLess ? 1 : 0;
        this.ifEqual = ifEqual ? 1 : 0;
        this.ifGreater = ifGreater ? 1 : 0;
    }

    public Term apply(Term left, Term right, Casts casts) {
        if (left.type().isExact()
                && right.type().isExact()
                && !(left.type().isWord() && right.type().isWord())) {
            return Term.strict(
                    SqlType.BOOLEAN,
                    List.of(left, right),
                    operands ->
                            outcome(Numbers.exact(operands.get(0)).compareTo(Numbers.exact(operands.get(1))), 0) != 0);
        }
        List<Term> both = comparable(List.of(left, right), casts);
        SqlType type = both.get(0).type();
        if (type.kind() == Kind.DOUBLE) {
            return both.get(0).combineWords(SqlType.BOOLEAN, both.get(1), this::outcomeOfDoubles);
        }
        if (type.isWord()) {
            return both.get(0).combineWords(SqlType.BOOLEAN, both.get(1), this::outcome);
        }
        if (ifLess == ifGreater) {
            return onObjects(both, (first, second) -> first.equals(second) ? 0 : 1);
        }
        return onObjects(both, order(type));
    }

    /** TRUE if the first term equals one of the others; failing that, NULL if any of them is. */
    public static Term in(List<Term> terms, Casts casts) {
        List<Term> alike = comparable(terms, casts);
        Term value = alike.get(0);
        List<Term> choices = alike.subList(1, alike.size());
        if (choices.size() == 1 || !choices.stream().allMatch(Term::isConstant)) {
            return Logic.or(choices.stream()
                    .map(choice -> EQUAL.apply(value, choice, casts))
                    .toList());
        }
        Set<@Nullable Object> known = new HashSet<>();
        choices.forEach(choice -> known.add(choice.constantValue()));
        boolean allKnown = !known.contains(null);
        return Term.of(SqlType.BOOLEAN, List.of(value), (row, cell) -> {
            Object sought = value.value(row, cell);
            boolean found = known.contains(sought);
            cell.word = found ? 1 : 0;
            return sought != null && (found || allKnown);
        });
    }

    /** The order of a type's boxed values. */
    public static Comparator<Object> order(SqlType type) {
        if (type.isNested()) {
            throw TEXTS.error("types.unordered", type.toString());
        }
        return ASCENDING;
    }

    /** Flink compares UTF-8 bytes, which puts an emoji after every character that needs no surrogates. */
    private static int byCodePoint(String left, String right) {
        for (int index = 0; index < Math.min(left.length(), right.length()); index++) {
            if (left.charAt(index) != right.charAt(index)) {
                return left.codePointAt(index) - right.codePointAt(index);
            }
        }
        return left.length() - right.length();
    }

    /** Text that is compared with a time is read as one. */
    private static List<Term> comparable(List<Term> terms, Casts casts) {
        Optional<SqlType> time =
                terms.stream().map(Term::type).filter(SqlType::isTime).findFirst();
        return casts.alike(terms.stream()
                .map(term ->
                        time.isPresent() && term.type().kind() == Kind.STRING ? casts.cast(term, time.get()) : term)
                .toList());
    }

    private Term onObjects(List<Term> both, Comparator<Object> order) {
        Evaluator left = both.get(0).evaluator();
        Evaluator right = both.get(1).evaluator();
        return Term.of(SqlType.BOOLEAN, both, (row, cell) -> {
            if (!left.evaluate(row, cell)) {
                return false;
            }
            Object first = cell.object();
            if (!right.evaluate(row, cell)) {
                return false;
            }
            cell.word = outcome(order.compare(first, cell.object()), 0);
            return true;
        });
    }

    private long outcome(long left, long right) {
        return left < right ? ifLess : left == right ? ifEqual : ifGreater;
    }

    /** The two zeros are equal, and NaN is only ever unequal. */
    private long outcomeOfDoubles(long leftBits, long rightBits) {
        double left = Double.longBitsToDouble(leftBits);
        double right = Double.longBitsToDouble(rightBits);
        return left < right ? ifLess : left > right ? ifGreater : left == right ? ifEqual : ifLess & ifGreater;
    }
}
