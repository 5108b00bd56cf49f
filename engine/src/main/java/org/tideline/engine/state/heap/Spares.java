package org.tideline.engine.state.heap;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Timer;

/**
 * What a busy timer queue uses again, bucket after bucket. Making it anew would sweep the state out of the processor's
 * caches. A quiet queue keeps nothing, and no queue anything large.
 */
final class Spares {
    private static final int FEWEST = 64;
    private static final int MOST = 1 << 15;

    private @Nullable TimerList list;
    private @Nullable TimerList otherList;
    private @Nullable TimerSort sort;

    TimerList emptyList() {
        TimerList spare = list;
        list = otherList;
        otherList = null;
        return spare == null ? new TimerList() : spare;
    }

    void keep(TimerList used) {
        if (isWorthKeeping(used.capacity())) {
            used.clear();
            otherList = list;
            list = used;
        }
    }

    /** See {@link TimerSort#sort}. */
    TimerList sorted(TimerList timers, Set<Timer> deleted) {
        TimerSort fitting = sort != null && sort.capacity() >= timers.size() ? sort : new TimerSort(timers.capacity());
        if (isWorthKeeping(fitting.capacity())) {
            sort = fitting;
        }
        TimerList result = timers.size() < FEWEST ? new TimerList() : emptyList();
        fitting.sort(timers, deleted, result);
        return result;
    }

    private static boolean isWorthKeeping(int capacity) {
        return capacity >= FEWEST && capacity <= MOST;
    }
}
