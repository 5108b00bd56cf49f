package org.tideline.codegen.expression;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Numbers;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.text.Texts;

/**
 * A value in Java, taken apart so that a chain of operators tests each field for NULL only once.
 *
 * @param code gives the value, and may be run only if no guard fails
 * @param boxed whether a number or a BOOLEAN is an object
 */
public record Value(Code code, SqlType type, boolean boxed, List<Guard> guards) {
    private static final Texts TEXTS = Texts.of(Value.class);
    private static final Code NULL = Code.atom("null");

    /** A condition for not being NULL, and its opposite. */
    public record Guard(Code holds, Code fails) {
        static Guard notNull(Code object) {
            return new Guard(
                    object.infix("!=", Code.Level.EQUALITY, NULL), object.infix("==", Code.Level.EQUALITY, NULL));
        }
    }

    /** Java that gives an object, or null. */
    public static Value nullable(String code, Type type) {
        return nullable(Code.atom(code), SqlType.of(type));
    }

    /** Java that never gives null. */
    public static Value certain(String code, Type type) {
        return new Value(Code.atom(code), SqlType.of(type), false, List.of());
    }

    static Value nullable(Code code, SqlType type) {
        return new Value(code, type, true, List.of(Guard.notNull(code)));
    }

    /** NULL if any of the operands is. */
    static Value strict(Code code, SqlType type, List<Value> operands) {
        return new Value(code, type, false, guardsOf(operands));
    }

    /** NULL if any of the operands is, or if the code gives null. */
    static Value fallible(Code code, SqlType type, List<Value> operands) {
        List<Guard> guards = Stream.concat(guardsOf(operands).stream(), Stream.of(Guard.notNull(code)))
                .toList();
        return new Value(code, type, true, guards);
    }

    /** Whether it is not NULL. */
    public Code present() {
        return Code.all(guards.stream().map(Guard::holds).toList());
    }

    Code absent() {
        return Code.any(guards.stream().map(Guard::fails).toList());
    }

    /** The value, or null. */
    public Code orNull() {
        Guard own = Guard.notNull(code);
        return Code.any(guards.stream()
                        .filter(guard -> !guard.equals(own))
                        .map(Guard::fails)
                        .toList())
                .choose(NULL, code);
    }

    /** The same as an object, which a conditional expression does not unbox. */
    Code object() {
        boolean primitive = guards.isEmpty() && !boxed && type.isWord() && !type.isTime() && !type.isInterval();
        return primitive ? Code.atom(Constants.className(type) + ".valueOf(" + code + ")") : orNull();
    }

    /** As a field of this type holds it. */
    public Value storedAs(Type field) {
        return as(SqlType.of(field));
    }

    /** A number as one of another type; anything else as it is. */
    Value as(SqlType target) {
        if (type.kind() == SqlType.Kind.NULL) {
            return Constants.of(null, target);
        }
        if (type.equals(target) || (type.isTime() && target.isTime())) {
            return this;
        }
        if (!type.isNumber() || !target.isNumber()) {
            throw new Inexpressible(TEXTS.message("conversion", type.toString(), target.toString()));
        }
        Optional<BigDecimal> literal = Constants.numberIn(code);
        if (literal.isPresent()) {
            return Constants.of(Numbers.convert(literal.get(), target), target);
        }
        if (target.kind() == SqlType.Kind.DECIMAL) {
            return fitted(
                    decimal(), target, List.of(this), !type.isExact() || wholeDigits(type) >= wholeDigits(target));
        }
        String primitive = Constants.primitiveName(target);
        return strict(
                boxed || type.kind() == SqlType.Kind.DECIMAL
                        ? code.call(primitive + "Value()")
                        : code.prefixed("(" + primitive + ") "),
                target,
                List.of(this));
    }

    /** An exact number as a BigDecimal. */
    Code decimal() {
        return type.kind() == SqlType.Kind.DECIMAL ? code : Code.atom("BigDecimal.valueOf(" + code + ")");
    }

    /** A BigDecimal, rounded to a DECIMAL. One that overflows is NULL. */
    static Value fitted(Code decimal, SqlType type, List<Value> operands, boolean mayOverflow) {
        return mayOverflow
                ? fallible(
                        Code.atom("Sql.decimal(%s, %s, %s)".formatted(decimal, type.precision(), type.scale())),
                        type,
                        operands)
                : strict(decimal.call("setScale(" + type.scale() + ", RoundingMode.HALF_UP)"), type, operands);
    }

    private static int wholeDigits(SqlType type) {
        return type.precision() - type.scale();
    }

    private static List<Guard> guardsOf(List<Value> operands) {
        return operands.stream()
                .flatMap(operand -> operand.guards.stream())
                .distinct()
                .toList();
    }
}
