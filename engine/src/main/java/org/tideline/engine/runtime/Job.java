package org.tideline.engine.runtime;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.StateBackend;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateItem;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.state.heap.HeapBackend;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceListener;

/**
 * One run of a plan, a pure function of the plan and its sources' events. It belongs to one thread.
 *
 * <p>The first step only sets the clock to the first arrival. Each later one takes one thing through the whole graph:
 * an event with its watermark, one node's idle marks and periodic watermark, one node's processing-time timers of one
 * millisecond, or a checkpoint's barrier. Within a millisecond they come in that order.
 */
public final class Job implements AutoCloseable {
    private final StateBackend backend;
    private final Settings settings;
    private final Barriers barriers;
    private final LongConsumer onBarrier;
    private final @Nullable HeapBudget budget;
    final ReplayClock clock = new ReplayClock();
    private final Map<String, Task> tasks = new LinkedHashMap<>();
    EventSource[] sources = {};
    private @Nullable Stretches stretches;
    private boolean begun;

    Job(StateBackend backend, Settings settings, LongConsumer onBarrier) {
        this.backend = backend;
        this.settings = settings;
        this.onBarrier = onBarrier;
        barriers = new Barriers(settings.checkpointEveryMillis());
        boolean budgeted = settings.heapBudgetBytes() > 0 && backend instanceof HeapBackend;
        budget = budgeted ? new HeapBudget(settings.heapBudgetBytes(), backend) : null;
    }

    void build(Plan plan, Sinks sinks, @Nullable TraceListener listener, boolean metered) {
        for (PlannedNode node : plan.nodes()) {
            WorkMeter meter = metered ? new WorkMeter(node.inputs(), settings.keyGroups()) : null;
            KeyedState state = new KeyedState(backend, meter == null ? null : meter.accesses);
            tasks.put(node.id(), new Task(node, clock, state, settings.keyGroups(), sinks, listener, meter));
        }
        List<String> ids = plan.pipeline().nodeIds();
        List<Task> inFileOrder = plan.nodes().stream()
                .sorted(Comparator.comparingInt(node -> ids.indexOf(node.owner())))
                .map(node -> task(node.id()))
                .toList();
        for (Task task : inFileOrder) {
            List<Port> inputs = task.inputs();
            for (int input = 0; input < inputs.size(); input++) {
                Port port = inputs.get(input);
                task(port.node()).connect(port.name(), task, input);
            }
        }
        tasks.values().forEach(Task::open);
        sources = inFileOrder.stream()
                .map(Task::operator)
                .filter(EventSource.class::isInstance)
                .toArray(EventSource[]::new);
        if (listener == null && !metered && budget == null) {
            stretches = new Stretches(tasks.values(), sources, clock);
        }
    }

    /** Takes one step, or says false because nothing is left that could change anything. */
    public boolean step() {
        EventSource earliest = earliestOf(sources);
        long arrival = earliest == null ? Times.NEVER : earliest.nextArrival();
        if (!begun) {
            begin(earliest == null ? 0 : arrival);
            return true;
        }
        if (arrival > clock.quietUntil() && (clock.isStopped() || runClockBefore(arrival))) {
            return !clock.isStopped();
        }
        if (earliest == null) {
            return false;
        }
        clock.advanceTo(arrival);
        earliest.emitNext();
        if (budget != null) {
            budget.check(this);
        }
        return true;
    }

    /** Takes up to this many steps, and says whether there may be more. It is faster than as many single ones. */
    public boolean steps(long most) {
        for (long left = most; left > 0; ) {
            int atOnce = stretches == null || !begun ? 0 : stretches.take(left);
            if (atOnce == 0 && !step()) {
                return false;
            }
            left -= Math.max(1, atOnce);
        }
        return true;
    }

    /** The source whose event comes next; of two at once, the first in the file. Null if none has any left. */
    static @Nullable EventSource earliestOf(EventSource[] sources) {
        EventSource earliest = null;
        long arrival = Times.NEVER;
        for (EventSource source : sources) {
            long next = source.nextArrival();
            if (next < arrival) {
                earliest = source;
                arrival = next;
            }
        }
        return earliest;
    }

    boolean hasBegun() {
        return begun;
    }

    /** The replay clock, from the first step on. */
    public long clock() {
        return clock.now();
    }

    /** The share of the sources' data that has been read, from 0 to 1. */
    public double progress() {
        double sum = 0;
        for (EventSource source : sources) {
            sum += source.progress();
        }
        return sources.length == 0 ? 1 : sum / sources.length;
    }

    /** The size of each node's keyed state, for those that keep any. This reads all of it. */
    public Map<String, StateSize> measureState() {
        Map<String, StateSize> sizes = new LinkedHashMap<>();
        tasks.forEach((id, task) -> {
            if (task.state().isUsed()) {
                sizes.put(id, task.state().measure());
            }
        });
        return sizes;
    }

    /** The work of a node, in a job that was set up with {@link JobSetup#measuringWork}. */
    public NodeWork work(String node) {
        return task(node).work();
    }

    /** Visits all that a node keeps for its keys. */
    public void browseState(String node, Consumer<StateItem> visitor) {
        task(node).state().browse(visitor);
    }

    /** For each source, the number of rows that it has read. */
    public Map<String, Long> sourceOffsets() {
        Map<String, Long> offsets = new LinkedHashMap<>();
        tasks.forEach((id, task) -> {
            if (task.operator() instanceof EventSource source) {
                offsets.put(id, source.position());
            }
        });
        return offsets;
    }

    /** Over all sources. This is cheap. */
    public long eventsRead() {
        long events = 0;
        for (EventSource source : sources) {
            events += source.position();
        }
        return events;
    }

    public StateBackend backend() {
        return backend;
    }

    public Settings settings() {
        return settings;
    }

    /** The counts so far, over all nodes. This reads all window state. */
    public RunSummary summary() {
        return new RunSummary(
                total(task -> task.tally(Tally.EVENTS)),
                total(task -> task.tally(Tally.INVALID_ROWS)),
                total(task -> task.tally(Tally.FIRINGS)),
                total(task -> task.tally(Tally.LATE_ROWS_DROPPED)),
                total(task -> task.tally(Tally.LATE_ROWS_DIVERTED)),
                total(task -> task.operator().countOpenWindows()));
    }

    public Snapshot snapshot() {
        StateOutput out = new StateOutput();
        snapshot(out, true);
        return new Snapshot(out);
    }

    /** The size that a snapshot would have. This reads all state. */
    public long snapshotBytes() {
        StateOutput out = new StateOutput(OutputStream.nullOutputStream());
        snapshot(out, true);
        return out.size();
    }

    /** Keyed state may be left out if the backend's own files are kept instead. */
    public void snapshot(StateOutput out, boolean withKeyedState) {
        out.writeBoolean(begun);
        if (begun) {
            out.writeLong(clock.now());
            barriers.snapshot(out);
            tasks.values().forEach(task -> task.snapshot(out, withKeyedState));
        }
    }

    void restore(StateInput in, boolean withKeyedState) {
        begun = in.readBoolean();
        if (begun) {
            clock.advanceTo(in.readLong());
            barriers.restore(in);
            tasks.values().forEach(task -> task.restore(in, withKeyedState));
        }
    }

    @Override
    public void close() {
        try (backend) {
            closeAll(tasks.values().iterator());
        }
    }

    /** A reader that fails to close must not keep the others open. */
    private static void closeAll(Iterator<Task> left) {
        while (left.hasNext()) {
            try {
                left.next().close();
            } catch (RuntimeException failure) {
                closeAll(left);
                throw failure;
            }
        }
    }

    void begin(long firstArrival) {
        begun = true;
        clock.advanceTo(firstArrival);
        List<Task> downstreamFirst = new ArrayList<>(tasks.values());
        Collections.reverse(downstreamFirst);
        downstreamFirst.forEach(Task::begin);
    }

    /** Rings the first alarm, fires the first timers or sends a barrier, if they come before the next event. */
    boolean runClockBefore(long arrival) {
        Task alarmed = null;
        Task timed = null;
        long ring = Times.NEVER;
        long timer = Times.NEVER;
        for (Task task : tasks.values()) {
            long nextRing = task.nextRing();
            if (nextRing < ring) {
                alarmed = task;
                ring = nextRing;
            }
            if (task.nextProcessingTimer() < timer) {
                timed = task;
                timer = task.nextProcessingTimer();
            }
        }
        long due = Math.min(ring, timer);
        long barrier = barriers.earliest(clock.now());
        clock.setQuietUntil(Math.min(due, barrier));
        if (barriers.isDueBefore(Math.min(due, arrival), clock.now())) {
            clock.advanceTo(barrier);
            passBarrier(barrier);
            return true;
        }
        if (due >= arrival) {
            return false;
        }
        clock.advanceTo(due);
        if (ring <= timer) {
            requireNonNull(alarmed).ring();
        } else {
            requireNonNull(timed).fireProcessingTimers();
        }
        return true;
    }

    void passBarrier(long time) {
        long number = barriers.pass(time);
        tasks.values().forEach(task -> task.passBarrier(number));
        onBarrier.accept(number);
    }

    Task task(String id) {
        return requireNonNull(tasks.get(id));
    }

    private long total(ToLongFunction<Task> count) {
        return tasks.values().stream().mapToLong(count).sum();
    }
}
