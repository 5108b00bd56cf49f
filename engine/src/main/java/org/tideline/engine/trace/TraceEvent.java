package org.tideline.engine.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.time.Window;

/**
 * One thing that a node did, during the step that {@code Job.step} is taking. A row in an event is valid only while
 * the listener is called. A key is as {@code Keys} describes. The graph is walked depth first, so what a node says
 * about a row follows its {@link RowReceived}, with the events of nodes downstream in between. A row that a
 * node received earlier is named by its number: the count of the node's {@link RowReceived} events before its own.
 */
public sealed interface TraceEvent {
    String node();

    /** A source read an event; its {@link RowEmitted} follows. {@code line} counts from 1. */
    record EventRead(String node, long line, @Nullable String partition) implements TraceEvent {}

    /** A row left by a port ({@code ""} is the main one), whether or not that is wired. */
    record RowEmitted(String node, String port, Row row) implements TraceEvent {}

    /** A row came in by the input at this position in the node's list. */
    record RowReceived(String node, int input, Row row) implements TraceEvent {}

    /** The node's own watermark rose; the firings that this causes follow. */
    record WatermarkAdvanced(String node, long watermark) implements TraceEvent {}

    /** The node became idle, or active again. */
    record IdlenessChanged(String node, boolean idle) implements TraceEvent {}

    /**
     * One of the watermarks that a node takes the minimum of changed: that of one of several inputs (named as the
     * node's list names it) or of a source's partition (named by its value). Each is also reported in the first step.
     */
    record InputChanged(String node, int input, String name, long watermark, boolean idle) implements TraceEvent {}

    /** A key's window got its first row. For a session this is the row's own window, if it touches no other. */
    record WindowOpened(String node, Object key, Window window) implements TraceEvent {}

    /** The row just received joined these sessions (one, if it only grew) into a larger one. */
    record WindowsMerged(String node, Object key, List<Window> parts, Window merged) implements TraceEvent {}

    /** The row just received went into this window; {@code afterEnd} if that makes it a late update. */
    record RowAssigned(String node, Object key, Window window, boolean afterEnd) implements TraceEvent {}

    /** The row just received was too late for all its windows. It leaves by the port {@code late}. */
    record RowLate(String node, Object key) implements TraceEvent {}

    /** A window fired. The rows that it gives follow: none if it retracts and its result has not changed. */
    record WindowFired(String node, Object key, Window window, Firing firing) implements TraceEvent {}

    /** A window's state is gone. */
    record WindowCleared(String node, Object key, Window window) implements TraceEvent {}

    /** A key has a timer for this time. Setting one that it already has changes nothing. */
    record TimerSet(String node, Object key, TimerKind kind, long time) implements TraceEvent {}

    /** A key's timer now waits for another time. */
    record TimerMoved(String node, Object key, TimerKind kind, long from, long to) implements TraceEvent {}

    /** The key has no timer for this time any more, if it had one. */
    record TimerDeleted(String node, Object key, TimerKind kind, long time) implements TraceEvent {}

    /** A timer fired and is gone. What it causes follows. */
    record TimerFired(String node, Object key, TimerKind kind, long time) implements TraceEvent {}

    /** One of a key's named state values has been set, or cleared to NULL. */
    record ValueChanged(
            String node, Object key, String name, @Nullable Object value) implements TraceEvent {}

    /**
     * The row just received is kept until its {@link RowReleased}.
     *
     * @param interval the times of the other input's rows that it matches, or the window in which it is ranked
     */
    record RowHeld(
            String node,
            Object key,
            Holding holding,
            @Nullable Window interval) implements TraceEvent {}

    /** The node let go of the held row with this number. */
    record RowReleased(String node, Object key, long row, Release release) implements TraceEvent {}

    /** The rows with these numbers make the row that the node emits next; in a join, the left one is first. */
    record RowsMatched(String node, Object key, List<Long> rows) implements TraceEvent {}

    /** The row with this number was in time, but gives no result. */
    record RowDropped(String node, Object key, long row, Drop drop) implements TraceEvent {}

    /**
     * A partial match has come to be, and takes the place of its parent unless it {@code branches} off.
     *
     * @param match unique in the node
     * @param parent -1 for one that starts here
     * @param row the number of the row that caused this
     * @param step the step that took this row; null if the match has the same rows as its parent
     */
    record MatchGrew(
            String node,
            Object key,
            long match,
            long parent,
            boolean branches,
            long row,
            @Nullable String step) implements TraceEvent {}

    /**
     * A partial match is gone.
     *
     * @param row the number of the row that caused this, or -1 if time did
     */
    record MatchEnded(String node, Object key, long match, MatchEnd end, long row) implements TraceEvent {}

    /** A checkpoint's barrier passed the node, upstream nodes first. It is all that happens in its step. */
    record BarrierPassed(String node, long checkpoint) implements TraceEvent {}
}
