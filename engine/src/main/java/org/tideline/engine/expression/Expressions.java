package org.tideline.engine.expression;

import java.time.ZoneOffset;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Evaluator;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** Compiles Flink SQL scalar expressions. A fault in one is an {@link ExpressionException}. */
public final class Expressions {
    private static final Texts TEXTS = Texts.of(Expressions.class);

    private Expressions() {}

    public static Expression compile(String sql, Scope scope) {
        Optional<Expression> simple = SimpleForms.expression(sql, scope);
        if (simple.isPresent()) {
            return simple.get();
        }
        ParsedText parsed = ParsedText.parse(sql);
        return new TreeCompiler(scope, parsed::locate).expression(parsed.tree());
    }

    public static AggregateCall compileAggregate(String sql, Scope scope) {
        Optional<AggregateCall> simple = SimpleForms.aggregate(sql, scope);
        if (simple.isPresent()) {
            return simple.get();
        }
        ParsedText parsed = ParsedText.parse(sql);
        return new TreeCompiler(scope, parsed::locate).aggregate(parsed.tree());
    }

    /** The type as Flink has it, which may be finer than that of a field. */
    public static SqlType typeOf(String sql, Scope scope) {
        return term(sql, scope).type();
    }

    /** The value of an expression that reads no field, boxed as in a row. */
    public static @Nullable Object constant(String sql) {
        return compile(sql, Scope.NOTHING).value(new Row(Scope.NOTHING.schema()), new Cell());
    }

    /** The length of a constant interval of days or less, such as {@code INTERVAL '5' SECOND}. */
    public static OptionalLong milliseconds(String sql) {
        Term term = term(sql, Scope.NOTHING);
        return term.type().equals(SqlType.MILLISECONDS) && term.constantValue() instanceof Long millis
                ? OptionalLong.of(millis)
                : OptionalLong.empty();
    }

    /** The same value as a type that {@link #commonType} gives for its own. */
    public static Expression widen(Expression value, Type target) {
        if (value.type().equals(target)) {
            return value;
        }
        if (!commonType(value.type(), target).equals(Optional.of(target))) {
            throw TEXTS.error("types", value.type().toString(), target.toString());
        }
        // Only numbers are widened, so the time zone plays no part.
        Term widened = Casts.in(ZoneOffset.UTC).cast(Term.input(value.type(), value), SqlType.of(target));
        return new Widened(target, widened.evaluator());
    }

    /** The type that holds the values of both, such as DOUBLE for BIGINT and DOUBLE. */
    public static Optional<Type> commonType(Type left, Type right) {
        return SqlType.of(left).commonWith(SqlType.of(right)).map(SqlType::carrier);
    }

    private static Term term(String sql, Scope scope) {
        ParsedText parsed = ParsedText.parse(sql);
        return new TreeCompiler(scope, parsed::locate).term(parsed.tree(), 0);
    }

    private record Widened(Type type, Evaluator evaluator) implements Expression {
        @Override
        public boolean evaluate(Row row, Cell result) {
            return evaluator.evaluate(row, result);
        }
    }
}
