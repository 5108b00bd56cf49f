package org.tideline.engine.runtime;

import java.util.Arrays;

/** The far end of a wire: a task, and which of its inputs this is. */
record Wire(Task receiver, int input) {
    /** Wires are kept in arrays, as every row and watermark walks them. */
    Wire[] appendedTo(Wire[] wires) {
        Wire[] longer = Arrays.copyOf(wires, wires.length + 1);
        longer[wires.length] = this;
        return longer;
    }
}
