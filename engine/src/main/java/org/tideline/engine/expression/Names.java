package org.tideline.engine.expression;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** Says what a name in an expression stands for: the row's time, a field, or a function that needs no brackets. */
final class Names {

    private static final Texts TEXTS = Texts.of(Names.class);

    private Names() {}

    /** A field that is itself called {@code rowtime} goes before the row's time. */
    static Optional<Expression> find(String name, Scope scope) {
        if (FieldPath.find(scope.schema(), name).isPresent()) {
            return Optional.of(scope.field(name));
        }
        return scope.timed() && name.equalsIgnoreCase(Scope.ROW_TIME) ? Optional.of(new RowTime()) : Optional.empty();
    }

    static Term resolve(String name, Scope scope, Casts casts) {
        Optional<Expression> found = find(name, scope);
        if (found.isEmpty() && name.equalsIgnoreCase(Scope.ROW_TIME)) {
            throw TEXTS.error("rowtime.none");
        }
        String function = name.toUpperCase(Locale.ROOT);
        if (found.isEmpty() && Functions.needsNoBrackets(function)) {
            return Functions.call(Functions.require(function), List.of(), casts);
        }
        Expression value = found.orElseGet(() -> scope.field(name));
        return Term.input(value.type(), value);
    }

    private record RowTime() implements Expression {
        @Override
        public Type type() {
            return Type.Scalar.TIMESTAMP;
        }

        @Override
        public boolean evaluate(Row row, Cell result) {
            result.word = row.time();
            return result.word != Row.NO_TIME;
        }
    }
}
