package org.tideline.simulator.chunks;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Schema;
import org.tideline.simulator.run.Cancellation;
import org.tideline.simulator.values.EventBuilder;

/**
 * Parses a text's chunks ahead of the job, a bounded number of them, and hands them out in order. The job's own thread
 * parses too whenever it would otherwise wait. Helpers start only if there is a second chunk.
 */
final class ParallelParsing implements AutoCloseable {
    private static final int HELPERS =
            Math.min(4, Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    private static final int SLOTS = 2 * HELPERS + 6;

    /** Until the JIT is done, two threads in the same code slow each other, as both write its counters. */
    private static final int WARMING_CHUNKS = 300;

    private final TextStream text;
    private final Chunks chunks;
    private final Supplier<Worker> workers;
    private final Worker own;

    /** Held while a slot is claimed and filled, so that slots queue up in the order of the text. */
    private final Object reading = new Object();

    private final Object queues = new Object();
    private final Deque<Slot> free = new ArrayDeque<>();
    private final Deque<Slot> inOrder = new ArrayDeque<>();
    private boolean ended;
    private boolean helped;
    private long taken;

    /** The parser of one thread. */
    record Worker(ChunkParser parser, EventBuilder events) {
        void parse(Slot slot) {
            slot.batch = slot.batch.recycled();
            events.fill(slot.batch);
            slot.parsed = parser.parse(slot.chunk);
            slot.learntTypes = events.takeLearntTypes();
        }
    }

    ParallelParsing(TextStream text, Chunks chunks, Schema schema, Supplier<Worker> workers) {
        this.text = text;
        this.chunks = chunks;
        this.workers = workers;
        own = workers.get();
        for (int count = 0; count < SLOTS; count++) {
            free.add(new Slot(schema));
        }
    }

    /** The next chunk, parsed. It is not called again after the last. */
    Slot take() {
        while (!awaitFirstOrWork()) {
            produce(own);
        }
        Slot slot;
        synchronized (queues) {
            slot = inOrder.remove();
            taken++;
        }
        if (slot.crash instanceof Error error) {
            throw error;
        }
        if (slot.crash instanceof RuntimeException exception) {
            throw exception;
        }
        return slot;
    }

    void parseAgain(Slot slot) {
        own.parse(slot);
    }

    void release(Slot slot) {
        synchronized (queues) {
            slot.ready = false;
            free.add(slot);
            queues.notifyAll();
        }
    }

    @Override
    public void close() throws IOException {
        end();
        synchronized (reading) {
            text.close();
        }
    }

    /** True when the first slot is ready, false when there is another to parse in the meantime. */
    private boolean awaitFirstOrWork() {
        Cancellation.check();
        synchronized (queues) {
            while (inOrder.isEmpty() || !inOrder.element().ready) {
                if (!ended && !free.isEmpty() && (!helped || taken > WARMING_CHUNKS)) {
                    return false;
                }
                await();
            }
            return true;
        }
    }

    private void produce(Worker worker) {
        Slot slot = null;
        try {
            synchronized (reading) {
                slot = claim();
                if (slot == null) {
                    return;
                }
                fill(slot);
            }
            worker.parse(slot);
        } catch (RuntimeException | Error e) {
            end();
            if (slot == null) {
                throw e;
            }
            slot.crash = e;
        }
        synchronized (queues) {
            slot.ready = true;
            queues.notifyAll();
        }
    }

    private @Nullable Slot claim() {
        synchronized (queues) {
            Slot slot = ended ? null : free.poll();
            if (slot != null) {
                inOrder.add(slot);
            }
            return slot;
        }
    }

    private void fill(Slot slot) {
        chunks.fill(slot.chunk);
        slot.progress = text.progress();
        if (slot.chunk.isLast()) {
            end();
        } else if (!helped) {
            helped = true;
            for (int count = 0; count < HELPERS; count++) {
                Thread helper = new Thread(this::help, "tideline-parser");
                helper.setDaemon(true);
                helper.start();
            }
        }
    }

    private void help() {
        Worker worker = workers.get();
        while (true) {
            synchronized (queues) {
                while (!ended && free.isEmpty()) {
                    await();
                }
                if (ended) {
                    return;
                }
            }
            produce(worker);
        }
    }

    private void end() {
        synchronized (queues) {
            ended = true;
            queues.notifyAll();
        }
    }

    @SuppressWarnings("WaitNotInLoop")
    private void await() {
        try {
            queues.wait();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }
}
