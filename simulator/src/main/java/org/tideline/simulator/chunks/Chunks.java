package org.tideline.simulator.chunks;

/** Cuts one pass over a text into chunks. */
public interface Chunks {
    /** Fills the chunk with the next piece. It is not called again after the last. */
    void fill(Chunk chunk);
}
