package org.tideline.engine.state;

import java.util.function.Consumer;

/** A sorted set of timers. */
public interface TimerQueue {
    void add(long time, Object key, long namespace);

    default void add(Timer timer) {
        add(timer.time(), timer.key(), timer.namespace());
    }

    void remove(Timer timer);

    boolean isEmpty();

    /** The time of the first timer, or {@link Times#NEVER}. This is cheap. */
    long firstTime();

    /** Removes the first timer of a queue that is not empty. */
    Timer poll();

    /** Adds the keys of some that are soon to be polled, with their namespaces or with 0. */
    void peek(Lookups into, boolean withNamespaces);

    /** Visits every timer in no particular order. */
    void forEach(Consumer<Timer> visitor);
}
