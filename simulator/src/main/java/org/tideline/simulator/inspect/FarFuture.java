package org.tideline.simulator.inspect;

import java.util.OptionalLong;
import java.util.function.LongUnaryOperator;
import java.util.stream.LongStream;

/** The one rule for when a timestamp is from the far future: it leads its neighbours by far more than they are apart. */
public final class FarFuture {
    /** On each side. */
    public static final int NEIGHBOURS = 5;

    private static final int STANDS_OUT = 5;
    private static final long LEAST_LEAD_MILLIS = 10_000;

    private FarFuture() {}

    /** If the event at this place is such a one, the newest time around it. */
    public static OptionalLong newestAround(long index, long size, LongUnaryOperator timeAt) {
        long time = timeAt.applyAsLong(index);
        // This is asked for every event in order, so the cheap test comes first.
        if (index + 2 >= size
                || time - Math.min(timeAt.applyAsLong(index + 1), timeAt.applyAsLong(index + 2)) < LEAST_LEAD_MILLIS) {
            return OptionalLong.empty();
        }
        long[] around = LongStream.range(Math.max(0, index - NEIGHBOURS), Math.min(size, index + NEIGHBOURS + 1))
                .filter(other -> other != index)
                .map(timeAt)
                .sorted()
                .toArray();
        // One more wrong clock among them must not hide this one.
        int ignored = around.length > NEIGHBOURS + 2 ? 1 : 0;
        long newest = around[around.length - 1 - ignored];
        boolean leads = time - newest >= Math.max(LEAST_LEAD_MILLIS, STANDS_OUT * (newest - around[ignored]));
        return leads ? OptionalLong.of(newest) : OptionalLong.empty();
    }
}
