package org.tideline.simulator.state;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.NodeWork;
import org.tideline.engine.state.StateItem;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Cancellation;

/** A recorded run taken up again on the heap, to look into its state at any step. It belongs to one thread. */
public final class Replay implements AutoCloseable {
    private final Recording recording;
    private @Nullable Job job;
    private int stepsTaken;

    public Replay(Recording recording) {
        this.recording = recording;
    }

    public Recording recording() {
        return recording;
    }

    /** A run that ended early did so inside its last step, so the one before it stands in. */
    static int lastWhole(int step, Recording recording) {
        return Math.min(step, recording.steps().last() - (recording.isComplete() ? 0 : 1));
    }

    static void take(int steps, Job job) {
        for (int taken = 0; taken < steps && job.step(); taken++) {
            Cancellation.check();
        }
    }

    /** What a node holds when this step is over. Going forwards costs only the steps in between. */
    public Inventory inventory(String node, int step) {
        return Inventory.of(after(step), node);
    }

    /** A key's entries by window, and then its timers by time. */
    public List<StateItem> items(String node, Object key, int step) {
        List<StateItem> items = new ArrayList<>();
        after(step).browseState(node, item -> {
            if (item.key().equals(key)) {
                items.add(item);
            }
        });
        items.sort(Comparator.comparing((StateItem item) -> item instanceof StateItem.PendingTimer)
                .thenComparingLong(Replay::timeOf)
                .thenComparing(StateItem::name));
        return items;
    }

    /** The keys that have an entry for this window. */
    public Set<Object> keysIn(String node, Window window, int step) {
        Set<Object> keys = new HashSet<>();
        after(step).browseState(node, item -> {
            if (item instanceof StateItem.Entry entry && window.equals(entry.window())) {
                keys.add(entry.key());
            }
        });
        return keys;
    }

    /** For each source, the rows that it has read. */
    public Map<String, Long> offsets(int step) {
        return after(step).sourceOffsets();
    }

    /** What a node has done up to and including this step. */
    public NodeWork work(String node, int step) {
        return after(step).work(node);
    }

    public List<Subtask> subtasks(String node, int step) {
        NodeLog log = recording.node(node).orElseThrow();
        return Subtask.allOf(inventory(node, step), work(node, step), log, lastWhole(step, recording));
    }

    @Override
    public void close() {
        if (job != null) {
            job.close();
            job = null;
        }
    }

    private Job after(int step) {
        int wanted = lastWhole(step, recording) + 1;
        if (job == null || wanted < stepsTaken) {
            close();
            job = new JobSetup(Course.unlimited(recording.plan()))
                    .measuringWork()
                    .start();
            stepsTaken = 0;
        }
        Job running = job;
        try {
            take(wanted - stepsTaken, running);
            stepsTaken = wanted;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        return running;
    }

    private static long timeOf(StateItem item) {
        if (item instanceof StateItem.PendingTimer timer) {
            return timer.time();
        }
        Window window = ((StateItem.Entry) item).window();
        return window == null ? Long.MIN_VALUE : window.start();
    }
}
