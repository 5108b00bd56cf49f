package org.tideline.engine.operator;

/** Work on the replay clock that belongs to no key and comes before its timers: idle marks, periodic watermarks. */
public interface Alarm {
    /** When there is next something to do, or {@link Times#NEVER}. */
    long nextRing();

    void ring();
}
