package org.tideline.simulator.events;

import java.util.function.Consumer;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.SourceRevised;
import org.tideline.simulator.chunks.ChunkReader;
import org.tideline.simulator.order.ForwardingReader;
import org.tideline.simulator.values.Types;

/** Revises the source when its events need wider types than it was described with. */
final class TypeCheck extends ForwardingReader {
    private final ChunkReader reader;
    private final Schema described;
    private final Consumer<Schema> learn;
    private long batches;

    TypeCheck(ChunkReader reader, Schema described, Consumer<Schema> learn) {
        super(reader);
        this.reader = reader;
        this.described = described;
        this.learn = learn;
    }

    @Override
    protected void inspect(EventBatch batch) {
        batches++;
        if (Types.same(reader.learntTypes(), described)) {
            return;
        }
        // Reading as far again keeps the cost of any number of revisions within a few passes.
        do {
            learn.accept(reader.learntTypes());
        } while (batches-- > 0 && reader.next() != null);
        throw new SourceRevised();
    }
}
