package org.tideline.engine.expression;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Evaluator;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.TidelineException;

/** A finished expression, which names itself when a row makes it fail. */
record Compiled(Type type, Evaluator evaluator, Excerpt source) implements Expression {
    static Expression of(Term term, Casts casts, Excerpt source) {
        if (term.evaluator() instanceof Expression field
                && field.type().equals(term.type().carrier())) {
            return field;
        }
        Term stored = source.blame(() -> casts.stored(term));
        return new Compiled(stored.type().carrier(), stored.evaluator(), source);
    }

    @Override
    public boolean evaluate(Row row, Cell result) {
        try {
            return evaluator.evaluate(row, result);
        } catch (TidelineException e) {
            throw source.failure(e);
        }
    }
}
