package org.tideline.simulator.chunks;

import java.io.IOException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.engine.source.EventBatch;
import org.tideline.engine.source.EventReader;
import org.tideline.simulator.values.EventBuilder;

/**
 * A text's events in file order. Each chunk was parsed as if a record began at its start; where the chunk before turns
 * out to end inside one, it is parsed again from that record's start.
 */
public final class ChunkReader implements EventReader {
    private final TextSource source;
    private final ParallelParsing parsing;
    private long linesAbove;
    private String unfinishedRecord = "";
    private @Nullable Slot current;
    private Schema learntTypes = Schema.of();
    private double progress;

    public ChunkReader(
            TextSource source, TextFormat format, Schema schema, Supplier<EventBuilder> builders, int chunkSize) {
        this.source = source;
        linesAbove = format.linesAbove();
        TextStream text = source.open();
        parsing = new ParallelParsing(text, format.chunks(source, text, chunkSize), schema, () -> {
            EventBuilder events = builders.get();
            return new ParallelParsing.Worker(format.parser(events), events);
        });
    }

    @Override
    public @Nullable EventBatch next() {
        if (current != null) {
            if (current.chunk.failure() != null) {
                throw current.chunk.failure().in(source, linesAbove);
            }
            if (current.chunk.isLast()) {
                return null;
            }
            parsing.release(current);
        }
        Slot slot = parsing.take();
        current = slot;
        if (!unfinishedRecord.isEmpty()) {
            slot.chunk.prepend(unfinishedRecord);
            parsing.parseAgain(slot);
        }
        int lines = slot.parsed.lines();
        unfinishedRecord = slot.parsed.unfinished() ? slot.chunk.textFrom(slot.chunk.offsetOfLine(lines + 1)) : "";
        slot.batch.setLinesAbove(linesAbove);

        linesAbove += lines;
        learntTypes = slot.learntTypes;
        progress = slot.progress;
        return slot.batch;
    }

    /** The types that the last batch needs; see {@link EventBuilder#takeLearntTypes}. */
    public Schema learntTypes() {
        return learntTypes;
    }

    @Override
    public double progress() {
        return progress;
    }

    @Override
    public void close() {
        try {
            parsing.close();
        } catch (IOException e) {
            throw new Chunk.Failure(source.explain(e), 0).in(source, linesAbove);
        }
    }
}
