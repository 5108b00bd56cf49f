package org.tideline.engine.windowing;

import org.tideline.engine.data.Row;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.StateTable;

/**
 * Holds the contents of windows on a grid, and sees to it that each one with rows gets a timer for its end.
 *
 * @param <C> a window's contents
 */
interface WindowStore<C> {
    /**
     * Adds a row to the windows that start from {@code first} to {@code last}.
     *
     * @param slice the start of the slice that holds it
     * @param firstOpen those before it have reached their end
     */
    void add(Object key, int input, Row row, long slice, long first, long firstOpen, long last);

    /**
     * Gives the editor, for each key, the only contents that a row of this slice would be added to, if they are at
     * hand. See {@link StateTable#editEach}.
     */
    void editEach(Object[] keys, int count, long slice, StateTable.Editor<C> editor);

    /** See {@link Prefetcher#forRows}. */
    void foresee(Upcoming rows, RowKey key, WindowClock clock);

    /** See {@link Prefetcher#onTimer}. */
    void foreseeEnds();

    boolean holds(Object key, long start);

    /** The contents of a window that it holds, valid until the next call. */
    C contents(Object key, long start);

    /** The window has reached its end. */
    void ended(Object key, long start);

    /** A key's windows are cleared in order. */
    void clear(Object key, long start);

    long countBeyond(long endedUpTo);
}
