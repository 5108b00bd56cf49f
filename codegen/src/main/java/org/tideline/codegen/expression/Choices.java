package org.tideline.codegen.expression;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tideline.engine.expression.term.SqlType;

/** CASE, and the functions that choose among their arguments. */
final class Choices {
    private Choices() {}

    /** There is one more result than conditions, for when none holds. */
    static Value choose(List<Code> conditions, List<Value> results, SqlType type) {
        List<Value> alike = results.stream().map(result -> result.as(type)).toList();
        boolean certain = alike.stream().allMatch(result -> result.guards().isEmpty());
        List<Code> branches = alike.stream()
                .map(result -> certain ? result.code() : result.object())
                .toList();
        Code chain = branches.get(conditions.size());
        for (int index = conditions.size() - 1; index >= 0; index--) {
            chain = conditions.get(index).choose(branches.get(index), chain);
        }
        // Java unboxes all branches if any is a primitive.
        return certain
                ? new Value(chain, type, alike.stream().allMatch(Value::boxed), List.of())
                : Value.nullable(chain, type);
    }

    static Value firstPresent(List<Value> values, SqlType type) {
        List<Value> earlier = values.subList(0, values.size() - 1).stream()
                .map(value -> value.as(type))
                .toList();
        return choose(
                earlier.stream().map(Value::present).toList(),
                Stream.concat(
                                earlier.stream().map(value -> new Value(value.code(), type, value.boxed(), List.of())),
                                Stream.of(values.get(values.size() - 1)))
                        .toList(),
                type);
    }

    static Value extreme(boolean greatest, List<Value> values, SqlType type) {
        List<Value> alike = values.stream().map(value -> value.as(type)).toList();
        String all = alike.stream().map(value -> value.code().text()).collect(Collectors.joining(", "));
        Code best = Code.atom("Collections.%s(List.of(%s)%s)"
                .formatted(greatest ? "max" : "min", all, type.kind() == SqlType.Kind.STRING ? ", Sql::compare" : ""));
        return new Value(best, type, true, Value.strict(best, type, alike).guards());
    }
}
