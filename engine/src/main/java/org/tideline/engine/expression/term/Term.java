package org.tideline.engine.expression.term;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.data.Words;
import org.tideline.engine.text.Texts;

/**
 * A compiled part of an expression. A term made only of constants is computed once, when it is built.
 *
 * @param operations how many steps it stands for, counting a shared operand each time that it is used
 */
public record Term(SqlType type, Evaluator evaluator, boolean isConstant, int operations) {
    private static final Texts TEXTS = Texts.of(Term.class);
    private static final Row NO_ROW = new Row(Schema.of());

    /** A function of boxed values; null stands for NULL. */
    @FunctionalInterface
    public interface Body {
        @Nullable
        Object apply(Operands operands);
    }

    public static Term input(Type type, Evaluator evaluator) {
        return new Term(SqlType.of(type), evaluator, false, 1);
    }

    public static Term constant(SqlType type, @Nullable Object value) {
        return new Term(type, fixed(type, value), true, 1);
    }

    /** A term whose evaluator reads the row only through these operands. */
    public static Term of(SqlType type, List<Term> operands, Evaluator evaluator) {
        long operations = 1;
        boolean constant = true;
        for (Term operand : operands) {
            operations += operand.operations;
            constant &= operand.isConstant;
        }
        if (operations > Limits.MOST_OPERATIONS) {
            throw TEXTS.error("limit.operations", Limits.MOST_OPERATIONS);
        }
        Term term = new Term(type, evaluator, false, (int) operations);
        return constant ? new Term(type, fixed(type, term.constantValue()), true, term.operations) : term;
    }

    /** NULL if any operand is. */
    public static Term strict(SqlType type, List<Term> operands, Body body) {
        return boxed(type, operands, operands.size(), body);
    }

    /** NULL if one of the first {@code needed} operands is; the body sees the other NULLs. */
    public static Term boxed(SqlType type, List<Term> operands, int needed, Body body) {
        Term[] each = operands.toArray(new Term[0]);
        return of(type, operands, (row, cell) -> {
            @Nullable Object[] values = new Object[each.length];
            for (int index = 0; index < each.length; index++) {
                values[index] = each[index].value(row, cell);
                if (values[index] == null && index < needed) {
                    return false;
                }
            }
            return put(type, body.apply(new Operands(values)), cell);
        });
    }

    public Term mapWord(SqlType result, LongUnaryOperator function) {
        Evaluator operand = evaluator;
        return of(result, List.of(this), (row, cell) -> {
            if (!operand.evaluate(row, cell)) {
                return false;
            }
            cell.word = function.applyAsLong(cell.word);
            return true;
        });
    }

    public Term mapDouble(DoubleUnaryOperator function) {
        return mapWord(SqlType.DOUBLE, word -> doubleToRawLongBits(function.applyAsDouble(longBitsToDouble(word))));
    }

    public Term combineWords(SqlType result, Term other, LongBinaryOperator function) {
        Evaluator left = evaluator;
        if (other.isConstant && other.constantValue() != null) {
            Cell fixed = new Cell();
            other.evaluator.evaluate(NO_ROW, fixed);
            long right = fixed.word;
            return mapWord(result, word -> function.applyAsLong(word, right));
        }
        Evaluator right = other.evaluator;
        return of(result, List.of(this, other), (row, cell) -> {
            if (!left.evaluate(row, cell)) {
                return false;
            }
            long first = cell.word;
            if (!right.evaluate(row, cell)) {
                return false;
            }
            cell.word = function.applyAsLong(first, cell.word);
            return true;
        });
    }

    public Term combineDoubles(Term other, DoubleBinaryOperator function) {
        return combineWords(
                SqlType.DOUBLE,
                other,
                (left, right) ->
                        doubleToRawLongBits(function.applyAsDouble(longBitsToDouble(left), longBitsToDouble(right))));
    }

    /** The same value under a type that holds it in the same way. */
    public Term retyped(SqlType other) {
        return new Term(other, evaluator, isConstant, operations);
    }

    public @Nullable Object value(Row row, Cell scratch) {
        if (!evaluator.evaluate(row, scratch)) {
            return null;
        }
        return type.isWord() ? Words.box(type.carrier(), scratch.word) : scratch.object();
    }

    public @Nullable Object constantValue() {
        return value(NO_ROW, new Cell());
    }

    private static Evaluator fixed(SqlType type, @Nullable Object value) {
        Cell held = new Cell();
        boolean present = put(type, value, held);
        long word = held.word;
        Object object = held.object();
        if (type.isWord()) {
            return (row, cell) -> {
                cell.word = word;
                return present;
            };
        }
        return (row, cell) -> {
            cell.setObject(object);
            return present;
        };
    }

    private static boolean put(SqlType type, @Nullable Object value, Cell cell) {
        if (value == null) {
            return false;
        }
        if (value instanceof Integer small) {
            cell.word = small;
        } else if (type.isWord()) {
            cell.word = Words.unbox(type.carrier(), value);
        } else {
            Limits.checkSize(
                    value instanceof String text ? text.length() : value instanceof List<?> list ? list.size() : 0);
            cell.setObject(value);
        }
        return true;
    }
}
