package org.tideline.engine.runtime;

import java.util.Comparator;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.text.Texts;

/** Ends a job whose state outgrows the heap that its settings allow, as an OutOfMemoryError would in Flink. */
final class HeapBudget {
    private static final Texts TEXTS = Texts.of(HeapBudget.class);
    /** Weighing walks all state, so the more there is, the less often it is done. */
    private static final int BYTES_PER_EVENT_SKIPPED = 2048;

    private final long budgetBytes;
    private final StateBackend backend;
    private long nextWeighing;

    HeapBudget(long budgetBytes, StateBackend backend) {
        this.budgetBytes = budgetBytes;
        this.backend = backend;
    }

    void check(Job job) {
        long events = job.eventsRead();
        if (events < nextWeighing) {
            return;
        }
        long used = backend.heapBytes();
        // The estimate shifts a little in a job that is watched. At round counts, all runs still die at one event.
        long stride = Long.highestOneBit(used / BYTES_PER_EVENT_SKIPPED | 1);
        nextWeighing = (events / stride + 1) * stride;
        if (used > budgetBytes) {
            String largest = job.measureState().entrySet().stream()
                    .max(Comparator.comparingLong(node -> node.getValue().serialisedBytes()))
                    .orElseThrow()
                    .getKey();
            throw new RunFailure(
                    largest,
                    TEXTS.message("overBudget", ByteSizes.spell(used), ByteSizes.spell(budgetBytes), largest),
                    null);
        }
    }
}
