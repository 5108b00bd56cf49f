package org.tideline.codegen.expression;

import java.util.List;
import java.util.Optional;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.text.Texts;

/** Arithmetic and casts. */
final class Calculations {
    private static final Texts TEXTS = Texts.of(Calculations.class);

    private Calculations() {}

    /** Java widens integers by itself, as SQL does. */
    static Code operand(Value number, SqlType common) {
        return number.type().kind() == SqlType.Kind.DECIMAL ? number.as(common).code() : number.code();
    }

    static Value negate(Value number) {
        boolean object =
                number.type().kind() == SqlType.Kind.DECIMAL || number.type().equals(SqlType.MILLISECONDS);
        Code negated = object
                ? number.code().call(number.type().isInterval() ? "negated()" : "negate()")
                : number.code().prefixed("-");
        return Value.strict(negated, number.type(), List.of(number));
    }

    static Value combine(String operator, Value left, Value right, SqlType result, String zone) {
        List<Value> both = List.of(left, right);
        if (both.stream().anyMatch(value -> value.type().kind() == SqlType.Kind.NULL)) {
            return Constants.of(null, result);
        }
        if (!result.isNumber()) {
            return Value.strict(temporal(operator, left, right, zone), result, both);
        }
        if (result.kind() == SqlType.Kind.DECIMAL) {
            Code exact = left.decimal().call(onDecimals(operator, right.decimal()));
            return Value.fitted(exact, result, both, result.precision() == SqlType.MOST_DIGITS);
        }
        SqlType common = left.type().commonWith(right.type()).orElseThrow();
        Code.Level level = operator.equals("+") || operator.equals("-") ? Code.Level.SUM : Code.Level.PRODUCT;
        Value computed =
                Value.strict(operand(left, common).infix(operator, level, operand(right, common)), common, both);
        // A remainder has the type of its divisor, into which it always fits.
        return operator.equals("%") ? computed : computed.as(result);
    }

    static Value cast(Value value, SqlType target, boolean tolerant, String zone) {
        SqlType source = value.type();
        List<Value> one = List.of(value);
        if (source.kind() == SqlType.Kind.STRING && target.isNumber() && target.kind() != SqlType.Kind.DECIMAL) {
            String reader = "Sql.to" + Constants.className(target);
            return tolerant
                    ? Value.fallible(
                            Code.atom(
                                    "Sql.attempt(%s, Sql::to%s)".formatted(value.code(), Constants.className(target))),
                            target,
                            one)
                    : Value.strict(Code.atom(reader + "(" + value.code() + ")"), target, one);
        }
        if (source.kind() == SqlType.Kind.BOOLEAN && target.isNumber()) {
            return Value.strict(value.code().choose(Code.atom("1"), Code.atom("0")), SqlType.INT, one)
                    .as(target);
        }
        if (source.isTime() && target.isTime() && target.precision() < 3) {
            if (target.precision() > 0) {
                throw new Inexpressible(TEXTS.message("type", "TIMESTAMP(" + target.precision() + ")"));
            }
            String unit = target.kind() == SqlType.Kind.DATE ? "DAYS" : "SECONDS";
            return Value.strict(
                    value.code().call("atZone(%s).truncatedTo(ChronoUnit.%s).toInstant()".formatted(zone, unit)),
                    target,
                    one);
        }
        Optional<Code> text = target.kind() == SqlType.Kind.STRING ? spelled(value, zone) : Optional.empty();
        if (text.isPresent()) {
            return Value.strict(text.get(), target, one);
        }
        Value converted = value.as(target);
        return new Value(converted.code(), target, converted.boxed(), converted.guards());
    }

    private static String onDecimals(String operator, Code right) {
        return switch (operator) {
            case "+" -> "add(" + right + ")";
            case "-" -> "subtract(" + right + ")";
            case "*" -> "multiply(" + right + ")";
            case "%" -> "remainder(" + right + ")";
            default -> "divide(" + right + ", new MathContext(" + SqlType.MOST_DIGITS + "))";
        };
    }

    private static Optional<Code> spelled(Value value, String zone) {
        Code code = value.code();
        int digits = value.type().precision();
        return Optional.ofNullable(
                switch (value.type().kind()) {
                    case INTEGER, DOUBLE -> Code.atom("String.valueOf(" + code + ")");
                    case DECIMAL -> code.call("toPlainString()");
                    case BOOLEAN -> code.choose(Code.atom("\"TRUE\""), Code.atom("\"FALSE\""));
                    case DATE -> code.call("atZone(" + zone + ").toLocalDate().toString()");
                    case TIMESTAMP ->
                        Code.atom("Sql.format(%s, \"uuuu-MM-dd HH:mm:ss%s\", %s)"
                                .formatted(code, digits == 0 ? "" : "." + "S".repeat(digits), zone));
                    default -> null;
                });
    }

    private static Code temporal(String operator, Value left, Value right, String zone) {
        if (right.type().isTime() || left.type().isExact()) {
            return temporal(operator, right, left, zone);
        }
        String verb = operator.equals("*") ? "multipliedBy" : operator.equals("+") ? "plus" : "minus";
        if (left.type().kind() == SqlType.Kind.MONTHS) {
            return left.code()
                    .infix(operator, operator.equals("*") ? Code.Level.PRODUCT : Code.Level.SUM, right.code());
        }
        if (right.type().kind() == SqlType.Kind.MONTHS) {
            return left.code().call("atZone(%s).%sMonths(%s).toInstant()".formatted(zone, verb, right.code()));
        }
        return left.type().kind() == SqlType.Kind.DATE
                ? left.code()
                        .call("atZone(%s).%sDays(%s).toInstant()"
                                .formatted(zone, verb, right.code().call("toDays()")))
                : left.code().call(verb + "(" + right.code() + ")");
    }
}
