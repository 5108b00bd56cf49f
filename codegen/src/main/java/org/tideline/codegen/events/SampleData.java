package org.tideline.codegen.events;

import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.TimeStyle;

/** The first events of a source, held in memory. */
record SampleData(SourceData whole, List<Event> events) implements SourceData {
    @Override
    public Schema schema() {
        return whole.schema();
    }

    @Override
    public TimeStyle timeStyle() {
        return whole.timeStyle();
    }

    @Override
    public Message origin() {
        return whole.origin();
    }

    @Override
    public List<Message> findings() {
        return List.of();
    }

    @Override
    public EventReader open(BitSet wanted) {
        EventBatch batch = new EventBatch(schema(), events.size());
        for (Event event : events) {
            batch.nextRow().copyFrom(event.row());
            batch.add(batch.size() + 1L, event.time(), event.arrival());
        }
        Iterator<EventBatch> batches = List.of(batch).iterator();
        return new EventReader() {
            @Override
            public @Nullable EventBatch next() {
                return batches.hasNext() ? batches.next() : null;
            }

            @Override
            public double progress() {
                return batches.hasNext() ? 0 : 1;
            }

            @Override
            public void close() {
                // It holds nothing open.
            }
        };
    }
}
