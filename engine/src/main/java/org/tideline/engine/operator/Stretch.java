package org.tideline.engine.operator;

import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;

/** Consecutive rows of a wire, all inserts, that come in one call during a {@link Calm}. Its sender reuses it. */
public final class Stretch {
    public static final int MOST = 256;

    private final int[] places = new int[MOST];
    private final long[] times = new long[MOST];
    private Row rows = new Row(Schema.of());
    private int size;

    /** Begins anew, with none of the rows that this view moves over. */
    public void chooseFrom(Row view) {
        rows = view;
        size = 0;
    }

    /** Begins anew, with none of another stretch's rows. */
    public void chooseFrom(Stretch other) {
        chooseFrom(other.rows);
    }

    public void add(int place, long time) {
        places[size] = place;
        times[size++] = time;
    }

    public void add(Stretch other, int index) {
        add(other.places[index], other.times[index]);
    }

    public int size() {
        return size;
    }

    public long time(int index) {
        return times[index];
    }

    /** Of one that is not empty. */
    public long newestTime() {
        long newest = times[0];
        for (int index = 1; index < size; index++) {
            // Without a branch, which the processor would often guess wrong.
            long behind = newest - times[index];
            newest -= behind & (behind >> (Long.SIZE - 1));
        }
        return newest;
    }

    /** Valid until the next call. */
    public Row row(int index) {
        rows.moveTo(places[index]);
        rows.setTime(times[index]);
        return rows;
    }
}
