package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.text.Message;

/** Consecutive events in flat arrays. One thread fills it, then another reads it. */
public final class EventBatch {
    private final List<InvalidRow> invalidRows = new ArrayList<>();
    private Row rows;
    private long[] eventTimes;
    private long[] arrivalTimes;
    private long[] lines;
    private long linesAbove;
    private int size;

    public EventBatch(Schema schema, int expectedSize) {
        int capacity = Math.max(1, expectedSize);
        rows = new Row(schema, capacity);
        eventTimes = new long[capacity];
        arrivalTimes = new long[capacity];
        lines = new long[capacity];
    }

    private EventBatch(EventBatch used) {
        rows = used.rows.view();
        eventTimes = used.eventTimes;
        arrivalTimes = used.arrivalTimes;
        lines = used.lines;
    }

    /**
     * An empty batch that takes over this one's arrays. Its own few fields change with each event, and made anew they
     * share no line of cache with what another thread is changing.
     */
    public EventBatch recycled() {
        return new EventBatch(this);
    }

    /** The row to fill for the next event. It may hold old values, and counts only once {@link #add} is called. */
    public Row nextRow() {
        return nextRows(1);
    }

    /** As {@link #nextRow}, with room for this many from there on. */
    public Row nextRows(int count) {
        if (size + count > lines.length) {
            // Not a power of two, or the columns would compete for the same lines of cache.
            grow(Math.max(size + count, size * 2 + 17));
        }
        return row(size);
    }

    /** Takes back the events from this one on. No invalid row may have come among them. */
    public void truncate(int first) {
        size = first;
    }

    /** Adds the row just filled. A time that the source has no field for is {@link Row#NO_TIME}. */
    public void add(long line, long eventTime, long arrivalTime) {
        lines[size] = line;
        eventTimes[size] = eventTime;
        arrivalTimes[size] = arrivalTime;
        size++;
    }

    public void addInvalid(long line, Message reason, String text) {
        invalidRows.add(new InvalidRow(size, line, reason, text));
    }

    /** For a chunk that was parsed before the number of lines above it was known. */
    public void setLinesAbove(long count) {
        linesAbove = count;
        invalidRows.replaceAll(row -> new InvalidRow(row.before(), row.line() + linesAbove, row.reason(), row.text()));
    }

    public void clear() {
        size = 0;
        linesAbove = 0;
        invalidRows.clear();
    }

    public int size() {
        return size;
    }

    /** The batch's one view, moved to this event. */
    public Row row(int index) {
        rows.moveTo(index);
        return rows;
    }

    public long eventTime(int index) {
        return eventTimes[index];
    }

    public long arrivalTime(int index) {
        return arrivalTimes[index];
    }

    public void setArrivalTime(int index, long time) {
        arrivalTimes[index] = time;
    }

    public long line(int index) {
        return linesAbove + lines[index];
    }

    public List<InvalidRow> invalidRows() {
        return invalidRows;
    }

    private void grow(int capacity) {
        rows = rows.withCapacity(capacity);
        eventTimes = Arrays.copyOf(eventTimes, capacity);
        arrivalTimes = Arrays.copyOf(arrivalTimes, capacity);
        lines = Arrays.copyOf(lines, capacity);
    }
}
