package org.tideline.engine.operator;

import java.util.function.Consumer;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.Timer;
import org.tideline.engine.trace.TraceEvent;

/** All that a running operator may touch. */
public interface OperatorContext {
    String nodeId();

    Output output(String port);

    /** The replay clock. */
    long now();

    /** The node's own watermark. While event-time timers fire, it is already the one that made them due. */
    long watermark();

    /** Raises the node's watermark; a lower one is ignored. */
    void advanceWatermark(long watermark);

    void setIdle(boolean idle);

    KeyedState state();

    /** The number of rows that the node received before the one in hand. */
    long rowNumber();

    /** Makes this row of a {@link Stretch} the one in hand. */
    void turnToRow(int index);

    /** How the job spreads keys over subtasks. */
    KeyGroups keyGroups();

    /** Counts one row as sent to this key's subtask, for an operator that {@link Operator#combinesLocally}. */
    void countShuffled(Object key);

    /** Timers that are due at once fire in the order in which they were made here, then by key and namespace. */
    Timers timers(String name, TimeDomain domain, Consumer<Timer> onTimer);

    /** Gives the node its alarm. Call {@link #wakeAt} whenever its next ring may have come nearer. */
    void setAlarm(Alarm alarm);

    void wakeAt(long time);

    /** Ends the run with this step, whatever is still due: its live input was cut off here. */
    void stopClock();

    default void count(Tally tally) {
        count(tally, 1);
    }

    void count(Tally tally, int times);

    /** Whether anybody listens. Check it before making a trace event. */
    boolean isTraced();

    void trace(TraceEvent event);

    /** Where the rows of a sink go in this run. */
    Sinks sinks();
}
