package org.tideline.simulator.recording.columns;

import java.util.Arrays;

/** Numbers that are filled in later than their neighbours, such as the step in which a window is cleared. */
public final class Slots {
    private final Budget budget;
    private final int unset;
    private int[] values = {};

    public Slots(Budget budget, int unset) {
        this.budget = budget;
        this.unset = unset;
    }

    public int get(int index) {
        return index < values.length ? values[index] : unset;
    }

    public void set(int index, int value) {
        int length = values.length;
        if (index >= length) {
            values = Arrays.copyOf(values, Math.max(16, index + index / 2));
            Arrays.fill(values, length, values.length, unset);
            budget.spend((long) (values.length - length) * Integer.BYTES);
        }
        values[index] = value;
    }
}
