package org.tideline.engine.operator;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.text.Texts;

/** A BOOLEAN expression, which holds only when it is TRUE. */
public record Condition(Expression expression) {
    private static final Texts TEXTS = Texts.of(Condition.class);

    /** The condition that a parameter holds; one that is left out always holds. */
    public static Condition of(Parameter<String> parameter, Arguments arguments, Scope scope) {
        return PropertyException.blame(parameter.path(), () -> {
            Expression expression =
                    Expressions.compile(arguments.find(parameter).orElse("TRUE"), scope);
            if (expression.type() != Type.Scalar.BOOLEAN) {
                throw TEXTS.error("condition.notBoolean", expression.type().toString());
            }
            return new Condition(expression);
        });
    }

    public boolean holds(Row row, Cell scratch) {
        return expression.evaluate(row, scratch) && scratch.word != 0;
    }
}
