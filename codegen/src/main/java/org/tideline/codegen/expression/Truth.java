package org.tideline.codegen.expression;

import java.util.List;
import org.tideline.engine.expression.term.SqlType;

/**
 * A condition of three-valued logic, as two of Java's.
 *
 * @param certain whether it is never NULL
 */
record Truth(Code holds, Code fails, boolean certain) {
    static Truth of(Value value) {
        if (value.type().kind() == SqlType.Kind.NULL) {
            return new Truth(Code.FALSE, Code.FALSE, false);
        }
        return of(value.code(), value.code().prefixed("!"), List.of(value));
    }

    /** A test and its opposite, which are NULL if any of their operands is. */
    static Truth of(Code test, Code opposite, List<Value> operands) {
        Value strict = Value.strict(test, SqlType.BOOLEAN, operands);
        return new Truth(
                Code.all(List.of(strict.present(), test)),
                Code.all(List.of(strict.present(), opposite)),
                strict.guards().isEmpty());
    }

    static Truth all(List<Truth> parts) {
        return new Truth(
                Code.all(parts.stream().map(Truth::holds).toList()),
                Code.any(parts.stream().map(Truth::fails).toList()),
                parts.stream().allMatch(Truth::certain));
    }

    static Truth any(List<Truth> parts) {
        return all(parts.stream().map(Truth::not).toList()).not();
    }

    Truth not() {
        return new Truth(/* holds= */ fails, /* fails= */ holds, certain);
    }

    /** IS TRUE. */
    Truth settled() {
        return new Truth(holds, certain ? fails : holds.prefixed("!"), true);
    }

    Value value() {
        Code known = Code.any(List.of(holds, fails));
        return new Value(
                holds,
                SqlType.BOOLEAN,
                false,
                certain ? List.of() : List.of(new Value.Guard(known, known.prefixed("!"))));
    }
}
