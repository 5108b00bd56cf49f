package org.tideline.engine.nodes.map;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.TakesStretches;
import org.tideline.engine.operator.Upcoming;

/** A running map. */
final class Mapping implements TakesStretches {
    private final Expression[] values;
    private final AddedFields added;
    private final Expression @Nullable [] kept;
    private final Output output;
    private final Row widened;
    private final Row result;
    private final Row sketch;
    private final Cell scratch = new Cell();
    private final Stretch stretch = new Stretch();
    private @Nullable Row stretchRows;

    /** Without {@code keep}, all fields are kept. */
    Mapping(Projection set, AddedFields added, @Nullable Projection keep, Output output) {
        values = set.values();
        this.added = added;
        kept = keep == null ? null : keep.values();
        this.output = output;
        widened = new Row(added.output().schema());
        sketch = new Row(widened.schema());
        result = new Row(keep == null ? widened.schema() : new Schema(keep.fields()));
    }

    @Override
    public void onRow(int input, Row row) {
        output.emit(map(row, result));
    }

    @Override
    public Calm calm() {
        return output.calm();
    }

    @Override
    public void onStretch(int input, Stretch rows) {
        if (stretchRows == null) {
            stretchRows = new Row(result.schema(), Stretch.MOST);
        }
        stretch.chooseFrom(stretchRows);
        for (int index = 0; index < rows.size(); index++) {
            stretchRows.moveTo(index);
            map(rows.row(index), stretchRows);
            stretch.add(index, rows.time(index));
        }
        output.emit(stretch);
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        output.foretell(added.sketch(rows, sketch).map(row -> kept == null ? row : narrow(kept, row, result)));
        return true;
    }

    private Row map(Row row, Row into) {
        return kept == null ? widen(row, into) : narrow(kept, values.length == 0 ? row : widen(row, widened), into);
    }

    private Row widen(Row row, Row into) {
        added.carryOver(row, into);
        for (int index = 0; index < values.length; index++) {
            values[index].evaluateInto(row, scratch, into, added.position(index));
        }
        return into;
    }

    private Row narrow(Expression[] fields, Row row, Row into) {
        into.inherit(row);
        for (int field = 0; field < fields.length; field++) {
            fields[field].evaluateInto(row, scratch, into, field);
        }
        return into;
    }
}
