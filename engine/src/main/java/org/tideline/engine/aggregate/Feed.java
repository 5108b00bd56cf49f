package org.tideline.engine.aggregate;

import org.tideline.engine.data.Cell;

/** Scratch space for one value on its way into an accumulator. Each thread needs its own. */
public final class Feed {
    final Cell value = new Cell();

    /** 1, or -1 to take the value out again. */
    int sign;

    /** The row's place in the order of arrival. */
    long number;

    /** The row's event time, which its retraction has too. */
    long time;
}
