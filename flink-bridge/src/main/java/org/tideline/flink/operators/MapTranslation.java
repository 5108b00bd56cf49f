package org.tideline.flink.operators;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Spec;

/** A function that sets fields, and then keeps some. */
final class MapTranslation extends Stateless {
    @Override
    Lazy.Recipe<Rule> rule(NodeProperties node, Spec spec) {
        Map<String, String> set = node.named("set");
        boolean narrows = node.has("keep");
        return () -> {
            List<Field> fields = new ArrayList<>();
            List<Expression> values = set.values().stream().map(spec::compile).toList();
            set.keySet()
                    .forEach(name ->
                            fields.add(new Field(name, values.get(fields.size()).type())));
            AddedFields added = new AddedFields(spec.input(0), fields);
            UnaryOperator<Row> keeping = narrows ? Rows.picking(added.output(), spec) : UnaryOperator.identity();
            return (row, ports) -> {
                Row result = new Row(added.output().schema());
                added.carryOver(row, result);
                for (int index = 0; index < values.size(); index++) {
                    values.get(index).evaluateInto(row, new Cell(), result, added.position(index));
                }
                ports.accept(Port.MAIN, keeping.apply(result));
            };
        };
    }
}
