package org.tideline.engine.nodes.map;

import java.util.function.UnaryOperator;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Upcoming;

/** A running map. */
final class Mapping implements Operator {
    private final Expression[] values;
    private final AddedFields added;
    private final UnaryOperator<Row> narrowing;
    private final Output output;
    private final Row result;
    private final Row sketch;
    private final Cell scratch = new Cell();

    Mapping(Projection set, AddedFields added, UnaryOperator<Row> narrowing, Output output) {
        values = set.values();
        this.added = added;
        this.narrowing = narrowing;
        this.output = output;
        result = new Row(added.output().schema());
        sketch = new Row(added.output().schema());
    }

    @Override
    public void onRow(int input, Row row) {
        output.emit(narrowing.apply(values.length == 0 ? row : widened(row)));
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        output.foretell(added.sketch(rows, sketch).map(narrowing));
        return true;
    }

    private Row widened(Row row) {
        added.carryOver(row, result);
        for (int index = 0; index < values.length; index++) {
            values[index].evaluateInto(row, scratch, result, added.position(index));
        }
        return result;
    }
}
