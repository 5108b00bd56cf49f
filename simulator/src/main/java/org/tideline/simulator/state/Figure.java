package org.tideline.simulator.state;

import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The things that “state size” may mean. */
public enum Figure {
    ENTRIES("entries"),
    TIMERS("timers"),
    SERIALISED_BYTES("serialisedBytes"),
    HEAP_BYTES("heapBytes"),
    MEMTABLE_BYTES("memtableBytes"),
    FILE_BYTES("fileBytes"),
    CHECKPOINTS("checkpoints"),
    FAILED_CHECKPOINTS("failedCheckpoints"),
    FULL_BYTES("fullCheckpointBytes"),
    INCREMENTAL_BYTES("incrementalCheckpointBytes"),
    WRITTEN_BYTES("writtenBytes"),
    DURATION("checkpointNanos");

    private static final Texts TEXTS = Texts.of(Figure.class);
    private static final double NANOS_PER_MILLI = 1e6;

    private final String key;

    Figure(String key) {
        this.key = key;
    }

    /** Its name in JSON. */
    public String key() {
        return key;
    }

    /** In a word or two. */
    public Message label() {
        return TEXTS.message("figure." + key);
    }

    /** What {@link BackendRun#overall} gives for it. */
    public Message overallLabel() {
        return TEXTS.message("overall." + key);
    }

    public Message spell(long value) {
        return switch (this) {
            case ENTRIES, TIMERS, CHECKPOINTS, FAILED_CHECKPOINTS -> TEXTS.message("count", value);
            case DURATION -> TEXTS.message("millis", value / NANOS_PER_MILLI);
            default -> ByteSizes.spell(value);
        };
    }
}
