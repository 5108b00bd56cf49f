package org.tideline.simulator.flink;

import java.nio.file.Path;
import java.util.function.Consumer;

/** Has Flink run a tape. */
@FunctionalInterface
public interface Bridge {
    /** Passes on each {@link Reply}'s bytes, on this thread, and returns after the last. An interruption cancels. */
    void run(Path tape, Consumer<byte[]> replies);
}
