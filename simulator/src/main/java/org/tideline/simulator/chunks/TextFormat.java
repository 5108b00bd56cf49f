package org.tideline.simulator.chunks;

import org.tideline.simulator.values.EventBuilder;

/** One way in which text holds records, with all its details settled. */
public interface TextFormat {
    /** The lines above the first record, such as a title and a header. */
    int linesAbove();

    /** Cuts what follows those lines into chunks of about this many characters. */
    Chunks chunks(TextSource source, TextStream text, int chunkSize);

    ChunkParser parser(EventBuilder events);
}
