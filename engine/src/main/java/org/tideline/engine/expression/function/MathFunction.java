package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.DIGITS;
import static org.tideline.engine.expression.function.Argument.EXPONENT;
import static org.tideline.engine.expression.function.Argument.INTEGER;
import static org.tideline.engine.expression.function.Argument.NUMBER;
import static org.tideline.engine.expression.function.Argument.UNIT;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;
import org.tideline.engine.expression.term.Arithmetic;
import org.tideline.engine.expression.term.Numbers;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** Functions of numbers. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum MathFunction implements BuiltIn {
    ABS(takes(NUMBER)),
    SIGN(takes(NUMBER)),
    MOD(takes(NUMBER, NUMBER)),
    ROUND(takes(NUMBER).optionally(DIGITS)),
    TRUNCATE(takes(NUMBER).optionally(DIGITS)),
    FLOOR(takes(VALUE).optionally(UNIT).written("value [TO unit]")),
    CEIL(FLOOR.signature),
    CEILING(FLOOR.signature),
    POWER(takes(NUMBER, EXPONENT)),
    SQRT(takes(NUMBER)),
    EXP(takes(NUMBER)),
    LN(takes(NUMBER)),
    LOG(takes(NUMBER).optionally(NUMBER).written("[base,] number")),
    LOG2(takes(NUMBER)),
    LOG10(takes(NUMBER)),
    SIN(takes(NUMBER)),
    COS(takes(NUMBER)),
    TAN(takes(NUMBER)),
    COT(takes(NUMBER)),
    ASIN(takes(NUMBER)),
    ACOS(takes(NUMBER)),
    ATAN(takes(NUMBER)),
    ATAN2(takes(NUMBER, NUMBER).written("y, x")),
    SINH(takes(NUMBER)),
    COSH(takes(NUMBER)),
    TANH(takes(NUMBER)),
    DEGREES(takes(NUMBER)),
    RADIANS(takes(NUMBER)),
    PI(takes()),
    E(takes());

    private static final Texts TEXTS = Texts.of(MathFunction.class);

    /** No DOUBLE has a digit this far from the point, on either side. */
    private static final int FARTHEST_DIGIT = 400;

    private final Signature signature;

    MathFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        return switch (this) {
            case ABS -> keepingType(call, Math::abs, Math::abs, BigDecimal::abs, call.type(0));
            case SIGN ->
                keepingType(
                        call, Long::signum, Math::signum, value -> BigDecimal.valueOf(value.signum()), call.type(0));
            case MOD -> Arithmetic.REMAINDER.apply(call.argument(0), call.argument(1), call.casts());
            case ROUND -> round(call, RoundingMode.HALF_UP);
            case TRUNCATE -> round(call, RoundingMode.DOWN);
            case FLOOR -> toWhole(call, Math::floor, RoundingMode.FLOOR);
            case CEIL, CEILING -> toWhole(call, Math::ceil, RoundingMode.CEILING);
            case POWER -> call.asDouble(0).combineDoubles(call.asDouble(1), Math::pow);
            case SQRT -> real(call, value -> Math.pow(value, 0.5));
            case EXP -> real(call, Math::exp);
            case LN -> real(call, Math::log);
            case LOG ->
                call.count() == 1
                        ? real(call, Math::log)
                        : call.asDouble(0)
                                .combineDoubles(call.asDouble(1), (base, value) -> Math.log(value) / Math.log(base));
            case LOG2 -> real(call, value -> Math.log(value) / Math.log(2));
            case LOG10 -> real(call, Math::log10);
            case SIN -> real(call, Math::sin);
            case COS -> real(call, Math::cos);
            case TAN -> real(call, Math::tan);
            case COT -> real(call, value -> 1 / Math.tan(value));
            case ASIN -> real(call, Math::asin);
            case ACOS -> real(call, Math::acos);
            case ATAN -> real(call, Math::atan);
            case ATAN2 -> call.asDouble(0).combineDoubles(call.asDouble(1), Math::atan2);
            case SINH -> real(call, Math::sinh);
            case COSH -> real(call, Math::cosh);
            case TANH -> real(call, Math::tanh);
            case DEGREES -> real(call, Math::toDegrees);
            case RADIANS -> real(call, Math::toRadians);
            case PI -> Term.constant(SqlType.DOUBLE, Math.PI);
            case E -> Term.constant(SqlType.DOUBLE, Math.E);
        };
    }

    private static Term real(Call call, DoubleUnaryOperator function) {
        return call.asDouble(0).mapDouble(function);
    }

    private static Term keepingType(
            Call call,
            LongUnaryOperator whole,
            DoubleUnaryOperator real,
            UnaryOperator<BigDecimal> decimal,
            SqlType decimalType) {
        SqlType type = call.type(0);
        return switch (type.kind()) {
            case INTEGER -> call.argument(0).mapWord(type, value -> Numbers.wrap(whole.applyAsLong(value), type));
            case DECIMAL ->
                call.giving(
                        decimalType, operands -> Numbers.fit(decimal.apply((BigDecimal) operands.get(0)), decimalType));
            default -> real(call, real);
        };
    }

    private static Term toWhole(Call call, DoubleUnaryOperator real, RoundingMode mode) {
        if (call.count() == 2) {
            return TimeUnits.round(call, mode == RoundingMode.CEILING);
        }
        Call numeric = call.with(List.of(call.require(0, NUMBER)));
        return keepingType(
                numeric,
                value -> value,
                real,
                value -> value.setScale(0, mode),
                SqlType.decimal(call.type(0).precision(), 0));
    }

    private static Term round(Call call, RoundingMode mode) {
        SqlType type = roundedType(call);
        return call.giving(type, operands -> {
            if (operands.get(0) instanceof Double real && !Double.isFinite(real)) {
                throw TEXTS.error("round.notFinite", call.name(), real.toString());
            }
            int digits = Math.max(-FARTHEST_DIGIT, Math.min(FARTHEST_DIGIT, operands.wholeOr(1, 0)));
            return Numbers.convert(Numbers.exact(operands.get(0)).setScale(digits, mode), type);
        });
    }

    private static SqlType roundedType(Call call) {
        SqlType type = call.type(0);
        if (type.kind() != Kind.DECIMAL) {
            return type;
        }
        long digits = call.count() == 1 ? 0 : Math.max(0, (Long) call.constant(1));
        return digits >= type.scale()
                ? type
                : SqlType.decimal(type.precision() - type.scale() + 1 + (int) digits, (int) digits);
    }
}
