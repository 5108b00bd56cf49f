package org.tideline.engine.operator;

import org.tideline.engine.data.Row;

/** An operator whose rows leave as they came, so that those which it is told of are coming downstream too. */
public record PassThrough(Output main, Operator rows) implements Operator {
    @Override
    public void onRow(int input, Row row) {
        rows.onRow(input, row);
    }

    @Override
    public void foresee(int input, Upcoming upcoming) {
        main.foretell(upcoming);
    }
}
