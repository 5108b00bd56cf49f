package org.tideline.engine.nodes.process;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.text.Texts;

/** One step's rows. A port has the fields of all the steps that emit to it; those that a step lacks are NULL. */
final class Emitter {
    private static final Texts TEXTS = Texts.of(Emitter.class);

    private final Output output;
    private final boolean timed;
    private final Row result;
    private final @Nullable Expression[] values;
    private final Cell scratch = new Cell();

    Emitter(Action.Emit emit, StreamShape port, Output output) {
        this.output = output;
        timed = port.timed();
        result = new Row(port.schema());
        values = new Expression[port.schema().size()];
        emit.fields().forEach((name, value) -> {
            int field = port.schema().indexOf(name);
            values[field] = Expressions.widen(value, port.schema().field(field).type());
        });
    }

    static StreamShape shape(List<Action.Emit> emits) {
        Map<String, Field> fields = new LinkedHashMap<>();
        emits.forEach(emit -> emit.fields()
                .forEach((name, value) -> fields.merge(name, new Field(name, value.type()), Emitter::common)));
        return new StreamShape(
                new Schema(List.copyOf(fields.values())),
                List.of(),
                emits.stream().allMatch(Action.Emit::timed),
                false);
    }

    void emit(Row readable) {
        for (int field = 0; field < values.length; field++) {
            Expression value = values[field];
            if (value != null) {
                value.evaluateInto(readable, scratch, result, field);
            }
        }
        result.setTime(timed ? readable.time() : Row.NO_TIME);
        output.emit(result);
    }

    private static Field common(Field first, Field second) {
        return new Field(
                first.name(),
                Expressions.commonType(first.type(), second.type())
                        .orElseThrow(() -> TEXTS.error(
                                "fields.typesDiffer",
                                first.name(),
                                first.type().toString(),
                                second.type().toString())));
    }
}
