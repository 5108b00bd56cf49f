package org.tideline.engine.trace;

/** Hears everything that a run does, in order, on the run's thread. */
@FunctionalInterface
public interface TraceListener {
    void on(TraceEvent event);
}
