package org.tideline.codegen.events;

import java.util.BitSet;
import java.util.function.Predicate;
import org.tideline.engine.data.Row;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.simulator.run.Cancellation;

/** One event of a source. Its row is valid only until the next event is read. */
public record Event(Row row, long time, long arrival) {
    /**
     * Reads a source's events in the order of their arrival, for as long as the visitor says true.
     *
     * @return how many invalid rows were passed over
     */
    static long readAll(SourceData data, BitSet wanted, Predicate<Event> visitor) {
        long invalid = 0;
        long count = 0;
        long latest = Long.MIN_VALUE;
        try (EventReader reader = data.open(wanted)) {
            for (EventBatch batch = reader.next(); batch != null; batch = reader.next()) {
                Cancellation.check();
                invalid += batch.invalidRows().size();
                for (int index = 0; index < batch.size(); index++, count++) {
                    long time = batch.eventTime(index);
                    latest = Math.max(latest, time == Row.NO_TIME ? count * 1000 : time);
                    long arrival = batch.arrivalTime(index) == Row.NO_TIME ? latest : batch.arrivalTime(index);
                    if (!visitor.test(new Event(batch.row(index), time == Row.NO_TIME ? arrival : time, arrival))) {
                        return invalid;
                    }
                }
            }
        }
        return invalid;
    }
}
