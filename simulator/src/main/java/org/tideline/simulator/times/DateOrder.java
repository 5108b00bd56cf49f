package org.tideline.simulator.times;

import org.jspecify.annotations.Nullable;

/** Whether 03/04/2026 is in April or in March. */
enum DateOrder {
    DAY_FIRST("day-first"),
    MONTH_FIRST("month-first");

    private final String format;

    DateOrder(String format) {
        this.format = format;
    }

    static @Nullable DateOrder named(String format) {
        for (DateOrder order : values()) {
            if (order.format.equalsIgnoreCase(format)) {
                return order;
            }
        }
        return null;
    }

    String format() {
        return format;
    }
}
