package org.tideline.simulator.order;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;

/** Hands on another reader's batches, having looked at each. */
public abstract class ForwardingReader implements EventReader {
    private final EventReader reader;

    protected ForwardingReader(EventReader reader) {
        this.reader = reader;
    }

    protected abstract void inspect(EventBatch batch);

    @Override
    public final @Nullable EventBatch next() {
        EventBatch batch = reader.next();
        if (batch != null) {
            inspect(batch);
        }
        return batch;
    }

    @Override
    public final double progress() {
        return reader.progress();
    }

    @Override
    public final void close() {
        reader.close();
    }
}
