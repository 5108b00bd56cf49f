package org.tideline.engine.source;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;

/** A recorded feed as plain events, for those who study a source's data and do not run it. */
record FeedReader(Feed feed, Schema schema) implements EventReader {
    private static final int BATCH_SIZE = 1024;

    @Override
    public @Nullable EventBatch next() {
        EventBatch batch = new EventBatch(schema, BATCH_SIZE);
        while (batch.size() < BATCH_SIZE) {
            Arrival arrival = feed.next();
            if (arrival == null) {
                return batch.size() == 0 && batch.invalidRows().isEmpty() ? null : batch;
            } else if (arrival instanceof Arrival.Event event) {
                batch.nextRow().copyFrom(event.batch().row(event.index()));
                batch.add(event.place().offset(), event.batch().eventTime(event.index()), event.at());
            } else if (arrival instanceof Arrival.Invalid invalid) {
                batch.addInvalid(invalid.place().offset(), invalid.reason(), invalid.text());
            }
        }
        return batch;
    }

    @Override
    public double progress() {
        return feed.progress();
    }

    @Override
    public void close() {
        feed.close();
    }
}
