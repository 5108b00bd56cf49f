package org.tideline.simulator.chunks;

/** Finds the records in chunks, taking each chunk to start with one. For one thread. */
public interface ChunkParser {
    Parsed parse(Chunk chunk);

    /**
     * How far a chunk was parsed.
     *
     * @param lines the line breaks passed
     * @param unfinished whether a record starts after them that goes on in the next chunk
     */
    record Parsed(int lines, boolean unfinished) {}
}
