package org.tideline.simulator.chunks;

import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;

/** A chunk with the events that were found in it. One thread at a time has it. */
final class Slot {
    final Chunk chunk = new Chunk();
    EventBatch batch;
    ChunkParser.Parsed parsed = new ChunkParser.Parsed(0, false);
    Schema learntTypes;
    double progress;

    /** A fault of the program's own, or a lack of memory, to be thrown on the thread that runs the job. */
    @Nullable
    Throwable crash;

    boolean ready;

    Slot(Schema schema) {
        batch = new EventBatch(schema, 0);
        learntTypes = schema;
    }
}
