package org.tideline.engine.expression.function;

import java.util.List;
import java.util.function.Function;
import org.tideline.engine.expression.term.Calendar;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** One use of a function or an operator, with its compiled arguments. */
public record Call(String name, List<Term> arguments, Casts casts) {
    private static final Texts TEXTS = Texts.of(Call.class);

    Term argument(int index) {
        // A name in back-ticks gets a call past the parser's own check of its syntax.
        if (index >= count()) {
            throw Functions.require(name).signature().miscounted(name, count());
        }
        return arguments.get(index);
    }

    SqlType type(int index) {
        return argument(index).type();
    }

    int count() {
        return arguments.size();
    }

    Calendar calendar() {
        return casts.calendar();
    }

    Call with(List<Term> others) {
        return new Call(name, others, casts);
    }

    /** Checks an argument that the signature leaves open. */
    Term require(int index, Argument wanted) {
        return wanted.accept(argument(index), name, index);
    }

    Term asDouble(int index) {
        return casts.cast(argument(index), SqlType.DOUBLE);
    }

    /** A keyword, or another argument that must be the same for every row. */
    Object constant(int index) {
        Object value = argument(index).isConstant() ? argument(index).constantValue() : null;
        if (value == null) {
            throw TEXTS.error("argument.constant", name, index + 1);
        }
        return value;
    }

    /** NULL if any argument is. */
    Term giving(SqlType type, Term.Body body) {
        return Term.strict(type, arguments, body);
    }

    Term text(Term.Body body) {
        return giving(SqlType.STRING, body);
    }

    /** Turns a pattern or a format into what applies it: once if it is a constant, else for each row. */
    <T> Function<Operands, T> prepared(int index, Function<String, T> preparation) {
        if (argument(index).isConstant() && argument(index).constantValue() instanceof String text) {
            T once = preparation.apply(text);
            return operands -> once;
        }
        return operands -> preparation.apply(operands.text(index));
    }

    /** As {@link #prepared(int, Function)}, for an argument that may be left out. */
    <T> Function<Operands, T> prepared(int index, String absent, Function<String, T> preparation) {
        if (index < count()) {
            return prepared(index, preparation);
        }
        T once = preparation.apply(absent);
        return operands -> once;
    }
}
