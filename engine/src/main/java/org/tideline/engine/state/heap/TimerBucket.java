package org.tideline.engine.state.heap;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Timer;

/**
 * The timers of one millisecond. Windows end together and their timers are rarely set twice or deleted, so these are
 * only appended, and sorted when they fall due. A bucket that does see repeats or deletions gets a hash set as well.
 */
final class TimerBucket {
    private static final int FIRST_TIDYING = 1 << 14;

    private List<Timer> listed = new ArrayList<>(2);
    private int polled;
    private boolean tidy = true;
    private int tidyAt = FIRST_TIDYING;
    /** Where there is one, it alone says which timers are set. */
    private @Nullable Set<Timer> indexed;

    void add(Timer timer) {
        if (indexed != null && !indexed.add(timer)) {
            return;
        }
        tidy = tidy && (polled == listed.size() || listed.get(listed.size() - 1).compareTo(timer) < 0);
        listed.add(timer);
        if (listed.size() >= tidyAt) {
            tidy();
            tidyAt = Math.max(FIRST_TIDYING, listed.size() * 2);
        }
    }

    void remove(Timer timer) {
        if (indexed == null) {
            indexed = new HashSet<>(unpolled());
        }
        indexed.remove(timer);
    }

    boolean isEmpty() {
        return indexed == null ? polled == listed.size() : indexed.isEmpty();
    }

    Timer poll() {
        if (!tidy) {
            tidy();
        }
        while (indexed != null && !indexed.remove(listed.get(polled))) {
            polled++;
        }
        return listed.get(polled++);
    }

    Collection<Timer> timers() {
        if (indexed == null && !tidy) {
            tidy();
        }
        return indexed == null ? unpolled() : indexed;
    }

    private List<Timer> unpolled() {
        return listed.subList(polled, listed.size());
    }

    /** Leaves each timer that is set listed once, in order. */
    private void tidy() {
        List<Timer> sorted = new ArrayList<>(indexed == null ? unpolled() : indexed);
        // Not a Timer[]: the JIT takes the sort's arrays for Object[], and would compile it over and over.
        sorted.sort(null);
        listed = new ArrayList<>(sorted.size());
        for (Timer timer : sorted) {
            if (listed.isEmpty() || !timer.equals(listed.get(listed.size() - 1))) {
                listed.add(timer);
            }
        }
        if (listed.size() < sorted.size()) {
            indexed = new HashSet<>(listed);
        }
        polled = 0;
        tidy = true;
    }
}
