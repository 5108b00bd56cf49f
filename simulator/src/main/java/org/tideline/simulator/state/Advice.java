package org.tideline.simulator.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Backend;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * What the figures say about the choice of a backend.
 *
 * @param backend null if the job fails on all of them
 * @param reasons the weightiest first
 */
public record Advice(@Nullable Backend backend, List<Message> reasons) {
    private static final Texts TEXTS = Texts.of(Advice.class);

    /** Half of the heap that a TaskManager of a common size gives its tasks. */
    private static final long ROOMY_HEAP_BYTES = 1L << 30;

    private static final long ENTRIES_WORTH_A_WARNING = 1000;
    private static final double NEAR_PEAK = 0.99;

    static Advice from(Backends measured) {
        BackendRun heap = measured.of(Backend.FS);
        BackendRun rocks = measured.of(Backend.ROCKSDB);
        BackendRun.Failure onHeap = heap.failure();
        BackendRun.Failure onRocks = rocks.failure();
        if (onHeap != null && onRocks != null && onRocks.step() <= onHeap.step()) {
            return new Advice(null, List.of(TEXTS.message("advice.fails", onHeap.message())));
        }
        long budget = measured.plan().settings().heapBudgetBytes();
        long room = budget > 0 ? budget / 2 : ROOMY_HEAP_BYTES;
        boolean tight = heap.peak(Figure.HEAP_BYTES) > room;
        List<Message> reasons = new ArrayList<>();
        if (onHeap != null) {
            reasons.add(TEXTS.message(
                    "advice.died",
                    heap.events(),
                    peak(heap, Figure.HEAP_BYTES),
                    rocks.events(),
                    peak(rocks, Figure.HEAP_BYTES)));
        } else if (tight && onRocks == null) {
            reasons.add(TEXTS.message(
                    "advice.tight",
                    peak(heap, Figure.HEAP_BYTES),
                    ByteSizes.spell(room),
                    peak(rocks, Figure.HEAP_BYTES)));
        } else {
            reasons.add(TEXTS.message("advice.fits", peak(heap, Figure.HEAP_BYTES)));
        }
        if (onRocks != null) {
            reasons.add(TEXTS.message("advice.rocksFails", onRocks.message()));
        }
        ofMemory(measured).ifPresent(reasons::add);
        if (onHeap == null && onRocks == null && !heap.checkpoints().isEmpty()) {
            boolean saves = rocks.peak(Figure.WRITTEN_BYTES) < heap.peak(Figure.WRITTEN_BYTES);
            reasons.add(TEXTS.message(
                    saves ? "advice.saves" : "advice.savesNothing",
                    peak(rocks, Figure.WRITTEN_BYTES),
                    peak(heap, Figure.WRITTEN_BYTES)));
        }
        ofGrowth(onHeap == null ? heap : rocks).ifPresent(reasons::add);
        return new Advice(onHeap != null || (tight && onRocks == null) ? Backend.ROCKSDB : Backend.FS, reasons);
    }

    private static Optional<Message> ofMemory(Backends measured) {
        BackendRun memory = measured.of(Backend.MEMORY);
        Message limit = ByteSizes.spell(measured.plan().settings().checkpointLimitBytes());
        long failed = memory.peak(Figure.FAILED_CHECKPOINTS);
        if (failed > 0) {
            return Optional.of(TEXTS.message(
                    "advice.memoryFails", failed, memory.checkpoints().size(), peak(memory, Figure.FULL_BYTES), limit));
        }
        return memory.checkpoints().isEmpty() || memory.failure() != null
                ? Optional.empty()
                : Optional.of(TEXTS.message("advice.memoryFits", peak(memory, Figure.FULL_BYTES), limit));
    }

    /** The last reading comes after the final watermark, which an endless stream never has. */
    private static Optional<Message> ofGrowth(BackendRun run) {
        List<Reading> entries = run.of(Figure.ENTRIES);
        if (entries.size() < 2) {
            return Optional.empty();
        }
        Reading end = entries.get(entries.size() - 2);
        long halfway = run.last(Figure.ENTRIES, reading -> reading.step() <= end.step() / 2)
                .map(Reading::value)
                .orElse(0L);
        boolean growing = end.value() >= ENTRIES_WORTH_A_WARNING
                && end.value() >= NEAR_PEAK * run.peak(Figure.ENTRIES)
                && end.value() * 2 > halfway * 3;
        return growing ? Optional.of(TEXTS.message("advice.growing", end.value())) : Optional.empty();
    }

    private static Message peak(BackendRun run, Figure figure) {
        return figure.spell(run.peak(figure));
    }
}
