package org.tideline.engine.operator;

import org.tideline.engine.data.Row;

/** An operator that hands each row on as it is. A job that nobody watches leads its rows past it. */
public record Relay(Output output) implements Operator {
    @Override
    public void onRow(int input, Row row) {
        output.emit(row);
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        output.foretell(rows);
        return true;
    }
}
