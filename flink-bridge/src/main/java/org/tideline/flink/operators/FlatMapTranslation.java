package org.tideline.flink.operators;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Spec;

/** A function that gives a row for each element of an array. */
final class FlatMapTranslation extends Stateless {
    @Override
    Lazy.Recipe<Rule> rule(NodeProperties node, Spec spec) {
        String sql = node.text("each");
        String name = node.text("as");
        return () -> {
            Expression array = spec.compile(sql);
            Field item = new Field(name, ((Type.ArrayOf) array.type()).element());
            AddedFields added = new AddedFields(spec.input(0), List.of(item));
            return (row, ports) -> {
                for (Object element : (List<?>) requireNonNullElse(array.value(row, new Cell()), List.of())) {
                    Row result = spec.newRow();
                    added.carryOver(row, result);
                    result.set(added.position(0), element);
                    ports.accept(Port.MAIN, result);
                }
            };
        };
    }
}
