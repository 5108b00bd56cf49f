package org.tideline.engine.operator;

import org.tideline.engine.data.Row;

/** An operator that hands each row on as it is. A job that nobody watches leads its rows past it. */
public record Relay(Output output) implements TakesStretches {
    @Override
    public void onRow(int input, Row row) {
        output.emit(row);
    }

    @Override
    public Calm calm() {
        return output.calm();
    }

    @Override
    public void onStretch(int input, Stretch rows) {
        output.emit(rows);
    }

    @Override
    public boolean foresee(int input, Upcoming rows) {
        output.foretell(rows);
        return true;
    }
}
