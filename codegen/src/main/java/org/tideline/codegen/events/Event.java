package org.tideline.codegen.events;

import java.util.BitSet;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import org.tideline.engine.data.Row;
import org.tideline.engine.source.EventCursor;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.time.Times;
import org.tideline.simulator.run.Cancellation;

/** One event of a source. Its row is valid only until the next event is read. */
public record Event(Row row, long time, long arrival) {
    /**
     * Reads a source's events in the order of their arrival, for as long as the visitor says true.
     *
     * @return how many invalid rows were passed over
     */
    static long readAll(SourceData data, BitSet wanted, Predicate<Event> visitor) {
        AtomicLong invalid = new AtomicLong();
        try (EventCursor cursor = new EventCursor(data.open(wanted), data.schema())) {
            do {
                Cancellation.check();
                cursor.advance(row -> invalid.incrementAndGet());
            } while (cursor.arrival() != Times.NEVER && visitor.test(at(cursor)));
        }
        return invalid.get();
    }

    private static Event at(EventCursor cursor) {
        Row row = cursor.row(0);
        return new Event(row, row.time(), cursor.arrival());
    }
}
