package org.tideline.engine.nodes.map;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.expression.Expression;

/** Named expressions, in order. */
final class Projection {
    private final List<Field> fields = new ArrayList<>();
    private final List<Expression> values = new ArrayList<>();

    void add(String name, Expression value) {
        fields.add(new Field(name, value.type()));
        values.add(value);
    }

    List<Field> fields() {
        return fields;
    }

    Expression[] values() {
        return values.toArray(new Expression[0]);
    }
}
