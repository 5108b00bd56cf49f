package org.tideline.codegen.datastream;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import org.tideline.codegen.expression.Surroundings;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.data.Schema;
import org.tideline.engine.text.Texts;

/**
 * Expressions over fields that Java reads in these ways.
 *
 * @param time the Java of the row's event time; nothing where there is no way to it
 */
record RowScope(Classes classes, Schema schema, List<String> fields, Optional<Value> time, ZoneId zone)
        implements Surroundings {
    private static final Texts TEXTS = Texts.of(RowScope.class);

    @Override
    public Value field(int index) {
        return Value.nullable(fields.get(index), schema.field(index).type());
    }

    @Override
    public String component(Schema row, String field) {
        return classes.row(row, false, field, "nested").component(field);
    }

    @Override
    public Value rowTime() {
        return time.orElseThrow(() -> new Inexpressible(TEXTS.message("rowtime.unreachable")));
    }
}
