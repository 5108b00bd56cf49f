package org.tideline.simulator.csv;

import org.tideline.simulator.chunks.ChunkParser;
import org.tideline.simulator.chunks.Chunks;
import org.tideline.simulator.chunks.LineChunks;
import org.tideline.simulator.chunks.TextFormat;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.chunks.TextStream;
import org.tideline.simulator.values.EventBuilder;

/** Delimited text as records. */
record CsvFormat(Dialect dialect, int linesAbove) implements TextFormat {
    @Override
    public Chunks chunks(TextSource source, TextStream text, int chunkSize) {
        return new LineChunks(source, text, chunkSize, linesAbove);
    }

    @Override
    public ChunkParser parser(EventBuilder events) {
        return new CsvEvents(this, events);
    }
}
