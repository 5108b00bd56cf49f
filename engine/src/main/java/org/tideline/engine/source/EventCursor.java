package org.tideline.engine.source;

import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.Upcoming;
import org.tideline.engine.state.Lookups;
import org.tideline.engine.time.Times;

/** Walks a reader's batches event by event, and gives each event the times that its source has no field for. */
public final class EventCursor implements Upcoming, AutoCloseable {
    private static final long DEFAULT_SPACING_MILLIS = 1000;

    private final EventReader reader;
    private EventBatch batch;
    private int index = -1;

    private int invalidIndex;
    private long position = -1;
    private long arrival = Long.MIN_VALUE;
    private long lastArrival = Long.MIN_VALUE;

    /** It starts before the first event. */
    public EventCursor(EventReader reader, Schema schema) {
        this.reader = reader;
        this.batch = new EventBatch(schema, 0);
    }

    /** Moves to the next event, and reports the invalid rows on the way. */
    public void advance(Consumer<InvalidRow> onInvalid) {
        index++;
        position++;
        passInvalidRows(onInvalid);
        while (index == batch.size()) {
            EventBatch next = reader.next();
            if (next == null) {
                lastArrival = arrival;
                arrival = Times.NEVER;
                return;
            }
            batch = next;

            index = 0;
            invalidIndex = 0;
            passInvalidRows(onInvalid);
        }
        arrival = arrivalAhead(0, arrival);
    }

    /**
     * Chooses the events from this one on whose times lie in a range, up to an invalid row or the end of the batch.
     *
     * @return the arrival of the last
     */
    long choose(Stretch rows, int most, long fromTime, long beforeTime, long latestArrival) {
        List<InvalidRow> invalid = batch.invalidRows();
        int end = invalidIndex < invalid.size() ? invalid.get(invalidIndex).before() : batch.size();
        int count = Math.min(most, end - index);
        rows.chooseFrom(batch.row(index));
        long last = arrival;
        for (int ahead = 0; ahead < count; ahead++) {
            long next = arrivalAhead(ahead, last);
            long time = timeAhead(ahead, next);
            if (time < fromTime || time >= beforeTime || next > latestArrival) {
                break;
            }
            rows.add(index + ahead, time);
            last = next;
        }
        return last;
    }

    /** Moves to the last of the events that were chosen. */
    void passOver(Stretch rows, long lastArrival) {
        index += rows.size() - 1;
        position += rows.size() - 1;
        arrival = lastArrival;
    }

    /** Asks a reader that had no more events again. */
    void retry(Consumer<InvalidRow> onInvalid) {
        if (arrival == Times.NEVER) {
            arrival = lastArrival;
            index--;
            position--;
            advance(onInvalid);
        }
    }

    /** {@link Times#NEVER} after the last event. */
    public long arrival() {
        return arrival;
    }

    /** The number of events before this one. */
    long position() {
        return position;
    }

    long line() {
        return batch.line(index);
    }

    /** Whether the rows from here on have not been told of as {@link Upcoming} yet. */
    boolean isAtNewRows() {
        return index % Lookups.MOST == 0;
    }

    @Override
    public int size() {
        return Math.min(Lookups.MOST, batch.size() - index);
    }

    /** This event at 0. Those further ahead that take their arrival as their time have this one's. */
    @Override
    public Row row(int ahead) {
        Row row = batch.row(index + ahead);
        row.setTime(timeAhead(ahead, arrival));
        return row;
    }

    double progress() {
        return reader.progress();
    }

    @Override
    public void close() {
        reader.close();
    }

    private long timeAhead(int ahead, long itsArrival) {
        long eventTime = batch.eventTime(index + ahead);
        return eventTime == Row.NO_TIME ? itsArrival : eventTime;
    }

    private long arrivalAhead(int ahead, long arrivalBefore) {
        long given = batch.arrivalTime(index + ahead);
        if (given != Row.NO_TIME) {
            return given;
        }
        long eventTime = batch.eventTime(index + ahead);
        return eventTime == Row.NO_TIME
                ? (position + ahead) * DEFAULT_SPACING_MILLIS
                : Math.max(arrivalBefore, eventTime);
    }

    private void passInvalidRows(Consumer<InvalidRow> onInvalid) {
        List<InvalidRow> invalid = batch.invalidRows();
        while (invalidIndex < invalid.size() && invalid.get(invalidIndex).before() <= index) {
            onInvalid.accept(invalid.get(invalidIndex++));
        }
    }
}
