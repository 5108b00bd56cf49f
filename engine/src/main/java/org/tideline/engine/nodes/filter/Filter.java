package org.tideline.engine.nodes.filter;

import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.TakesStretches;
import org.tideline.engine.operator.Upcoming;

/** A running filter. */
final class Filter implements TakesStretches {
    private final Condition condition;
    private final Output kept;
    private final Output rejected;
    private final Cell truth = new Cell();
    private final Stretch keptRows = new Stretch();
    private final Stretch rejectedRows = new Stretch();

    Filter(Condition condition, Output kept, Output rejected) {
        this.condition = condition;
        this.kept = kept;
        this.rejected = rejected;
    }

    @Override
    public void onRow(int input, Row row) {
        (condition.holds(row, truth) ? kept : rejected).emit(row);
    }

    @Override
    public Calm calm() {
        return kept.calm().and(rejected.calm());
    }

    @Override
    public void onStretch(int input, Stretch rows) {
        keptRows.chooseFrom(rows);
        rejectedRows.chooseFrom(rows);
        for (int index = 0; index < rows.size(); index++) {
            (condition.holds(rows.row(index), truth) ? keptRows : rejectedRows).add(rows, index);
        }
        kept.emit(keptRows);
        rejected.emit(rejectedRows);
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        kept.foretell(rows);
        return true;
    }
}
