package org.tideline.simulator.recording;

import static java.util.Objects.requireNonNull;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.trace.TraceEvent;

/** Makes one recording: it runs a plan's valid nodes on the heap, and lets no row reach a file. */
public final class Recorder {
    private static final Texts TEXTS = Texts.of(Recorder.class);
    private static final long MEBIBYTE = 1 << 20;

    /** The one on screen, a pinned one and the one being made must fit together. */
    private static final long USUAL_LIMIT_BYTES =
            Math.min(1024 * MEBIBYTE, Runtime.getRuntime().maxMemory() * 3 / 10);

    private static final int BYTES_PER_STATE_ENTRY = 100;
    private static final int EVENTS_BETWEEN_CHECKS = 1 << 12;

    private final Plan plan;
    private final long limitBytes;
    private final Steps steps = new Steps();
    private final Map<String, NodeRecorder> nodes = new LinkedHashMap<>();
    private final StateMeter meter = new StateMeter(steps.budget);
    private int eventsHeard;
    private boolean midStep;
    private volatile boolean stopped;
    private volatile double progress;

    public Recorder(Plan plan) {
        this(plan, USUAL_LIMIT_BYTES);
    }

    /** The recording ends early if it and the job's state would take more heap than this. */
    public Recorder(Plan plan, long limitBytes) {
        this.plan = plan;
        this.limitBytes = limitBytes;
        plan.nodes().forEach(this::add);
    }

    /**
     * For a question about one event of a file of any size. The recording may take half of the heap, and leaves out the
     * sources' nested values, such as Kafka payloads, which would be nine tenths of it.
     */
    public static Recorder ofFates(Plan plan) {
        Recorder recorder = new Recorder(plan, Runtime.getRuntime().maxMemory() / 2);
        recorder.nodes.values().stream()
                .map(NodeRecorder::log)
                .filter(NodeLog::isSource)
                .forEach(source -> source.results().leaveOutNested());
        return recorder;
    }

    /**
     * Runs to the end, to a failure, to the limit or until it is stopped, and gives what came before.
     *
     * @throws SourceRevised if the pipeline must be planned again
     */
    public Recording record() {
        Problem failure = null;
        Message cut = null;
        try (Job job = JobSetup.onHeap(plan).tracedBy(this::hear).start()) {
            play(job);
        } catch (TidelineException e) {
            String node = e instanceof RunFailure located ? located.node() : null;
            failure = new Problem(node, null, e.message(), true);
        } catch (CutShort e) {
            cut = stopped
                    ? TEXTS.message("cut.stopped", steps.eventsRead())
                    : TEXTS.message("cut.full", steps.eventsRead(), limitBytes / MEBIBYTE);
        }
        if (steps.count() == 0) {
            steps.end(0);
        }
        Map<String, NodeLog> logs = new LinkedHashMap<>();
        nodes.forEach((id, node) -> logs.put(id, node.log()));
        return new Recording(plan, steps, logs, meter.measuredSteps(), new Pacing(steps), failure, cut);
    }

    /** Any thread may end the recording early. */
    public void stop() {
        stopped = true;
    }

    /** The share of the events that has been read, for any thread. */
    public double progress() {
        return progress;
    }

    private void play(Job job) {
        try {
            while (job.step()) {
                endStep(job);
                if (meter.isDue()) {
                    measure(job);
                }
            }
            measure(job);
        } finally {
            if (midStep) {
                endStep(job);
            }
        }
    }

    private void endStep(Job job) {
        midStep = false;
        steps.end(job.clock());
        if (steps.count() % EVENTS_BETWEEN_CHECKS == 0) {
            progress = job.progress();
        }
    }

    private void measure(Job job) {
        meter.measure(job, steps.last()).forEach((id, size) -> node(id).log().measured(steps.last(), size));
    }

    private void hear(TraceEvent event) {
        // One step can be long: a final watermark may fire millions of windows.
        if (++eventsHeard % EVENTS_BETWEEN_CHECKS == 0 && (stopped || heldBytes() > limitBytes)) {
            throw new CutShort();
        }
        midStep = true;
        if (event instanceof TraceEvent.BarrierPassed) {
            steps.passBarrier();
        }
        node(event.node()).on(event, steps.count());
    }

    private long heldBytes() {
        StateSize state = meter.latest();
        long windows =
                nodes.values().stream().mapToLong(NodeRecorder::keptWindows).sum();
        // The windows are counted as they open, while the state is measured only now and then.
        long entries = windows + Math.max(2 * windows, state.entries() + state.timers());
        return steps.budget.spentBytes() + entries * BYTES_PER_STATE_ENTRY + 4 * state.serialisedBytes();
    }

    private void add(PlannedNode planned) {
        List<PortLog> upstream = planned.node().inputs().stream()
                .map(port -> node(port.node()).log().port(port.name()))
                .toList();
        NodeLog log = new NodeLog(planned, upstream, steps);
        nodes.put(planned.id(), new NodeRecorder(log));
        if (log.isSource()) {
            steps.addSource(log);
        }
    }

    private NodeRecorder node(String id) {
        return requireNonNull(nodes.get(id));
    }

    /** Leaves the job in the middle of a step. */
    private static final class CutShort extends RuntimeException {}
}
