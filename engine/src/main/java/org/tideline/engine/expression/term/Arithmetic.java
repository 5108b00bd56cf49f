package org.tideline.engine.expression.term;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleBinaryOperator;
import java.util.function.LongBinaryOperator;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** The five operators on numbers, and those of them that work on times and intervals. */
public enum Arithmetic {
    PLUS("+"),
    MINUS("-"),
    TIMES("*"),
    DIVIDE("/"),
    REMAINDER("%");

    private static final Texts TEXTS = Texts.of(Arithmetic.class);
    private static final int LEAST_QUOTIENT_SCALE = 6;

    private final String symbol;

    Arithmetic(String symbol) {
        this.symbol = symbol;
    }

    /** Multiplying by the narrowest -1 keeps the type, and wraps and signs zeros as negation does. */
    public static Term negate(Term value, Casts casts) {
        if (value.type().kind() == Kind.DECIMAL) {
            return Term.strict(value.type(), List.of(value), operands -> ((BigDecimal) operands.get(0)).negate());
        }
        return TIMES.apply(value, Term.constant(SqlType.TINYINT, -1L), casts);
    }

    public Term apply(Term left, Term right, Casts casts) {
        SqlType common = left.type().commonWith(right.type()).orElse(SqlType.NULL);
        if (!common.isNumber()) {
            return temporal(left, right, casts);
        }
        if (common.kind() == Kind.DECIMAL) {
            SqlType type = decimalType(left.type(), right.type());
            return Term.strict(
                    type,
                    List.of(left, right),
                    operands -> Numbers.fit(
                            onDecimals(Numbers.exact(operands.get(0)), Numbers.exact(operands.get(1))), type));
        }
        Term first = casts.cast(left, common);
        Term second = casts.cast(right, common);
        if (common.kind() == Kind.DOUBLE) {
            return first.combineDoubles(second, onDoubles());
        }
        Term result = first.combineWords(SqlType.BIGINT, second, onIntegers());
        return casts.cast(result, this == REMAINDER && right.type().isExact() ? right.type() : common);
    }

    private Term temporal(Term left, Term right, Casts casts) {
        SqlType first = left.type();
        SqlType second = right.type();
        boolean additive = this == PLUS || this == MINUS;
        if (additive && first.isTime() && second.isInterval()) {
            long sign = this == PLUS ? 1 : -1;
            return left.combineWords(
                    first, right, (time, amount) -> casts.calendar().plus(time, first, sign * amount, second));
        }
        if (additive && first.isInterval() && first.equals(second)) {
            return left.combineWords(first, right, onIntegers());
        }
        if (this == TIMES && first.isInterval() && second.kind() == Kind.INTEGER) {
            return left.combineWords(first, right, Arithmetic::scaleInterval);
        }
        if ((this == PLUS && first.isInterval() && second.isTime())
                || (this == TIMES && first.isExact() && second.isInterval())) {
            return temporal(right, left, casts);
        }
        String key = first.isTime() || second.isTime() ? "arithmetic.time" : "arithmetic.types";
        throw TEXTS.error(key, symbol, first.toString(), second.toString());
    }

    private static long scaleInterval(long interval, long factor) {
        try {
            return Math.multiplyExact(interval, factor);
        } catch (ArithmeticException e) {
            throw new TidelineException(TEXTS.message("time.outOfRange"), e);
        }
    }

    private LongBinaryOperator onIntegers() {
        return switch (this) {
            case PLUS -> (left, right) -> left + right;
            case MINUS -> (left, right) -> left - right;
            case TIMES -> (left, right) -> left * right;
            case DIVIDE -> (left, right) -> left / divisor(right);
            case REMAINDER -> (left, right) -> left % divisor(right);
        };
    }

    private DoubleBinaryOperator onDoubles() {
        return switch (this) {
            case PLUS -> (left, right) -> left + right;
            case MINUS -> (left, right) -> left - right;
            case TIMES -> (left, right) -> left * right;
            case DIVIDE -> (left, right) -> left / right;
            case REMAINDER -> throw TEXTS.error("arithmetic.remainder");
        };
    }

    private BigDecimal onDecimals(BigDecimal left, BigDecimal right) {
        if (this == DIVIDE || this == REMAINDER) {
            divisor(right.signum());
        }
        return switch (this) {
            case PLUS -> left.add(right);
            case MINUS -> left.subtract(right);
            case TIMES -> left.multiply(right);
            case DIVIDE -> left.divide(right, new MathContext(SqlType.MOST_DIGITS, RoundingMode.HALF_UP));
            case REMAINDER -> left.remainder(right);
        };
    }

    private SqlType decimalType(SqlType left, SqlType right) {
        int leftWhole = left.precision() - left.scale();
        int rightWhole = right.precision() - right.scale();
        int finer = Math.max(left.scale(), right.scale());
        return switch (this) {
            case PLUS, MINUS -> bounded(Math.max(leftWhole, rightWhole) + 1, finer);
            case TIMES -> bounded(leftWhole + rightWhole + 1, left.scale() + right.scale());
            case DIVIDE ->
                bounded(
                        leftWhole + right.scale(),
                        Math.max(LEAST_QUOTIENT_SCALE, left.scale() + right.precision() + 1));
            case REMAINDER -> bounded(Math.min(leftWhole, rightWhole), finer);
        };
    }

    /** Past 38 digits the fraction gives way, but keeps six of them. */
    private static SqlType bounded(int whole, int fraction) {
        int kept = Math.min(fraction, Math.max(SqlType.MOST_DIGITS - whole, LEAST_QUOTIENT_SCALE));
        return SqlType.decimal(whole + kept, kept);
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw TEXTS.error("arithmetic.byZero");
        }
        return value;
    }
}
