package org.tideline.engine.operator;

import org.tideline.engine.state.Lookups;

/** A node's timers of one purpose. There is at most one for each time, key and namespace. */
public interface Timers {
    void set(long time, Object key, long namespace);

    void delete(long time, Object key, long namespace);

    /** See {@link TimerQueue#peek}. */
    void peek(Lookups into, boolean withNamespaces);
}
