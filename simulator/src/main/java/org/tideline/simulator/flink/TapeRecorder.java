package org.tideline.simulator.flink;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.LiveDrive;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.FileErrors;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;
import org.tideline.simulator.run.Cancellation;

/** Runs only a plan's sources, and writes what they send to a file: rows, watermarks and idleness, in their order. */
final class TapeRecorder implements TraceListener {
    private static final int STEPS_BETWEEN_MARKS = 10_000;
    private static final double ALMOST_ALL = 0.999;

    private final TapeLabel label;
    private final StateOutput out;
    private final StateOutput row = new StateOutput();
    private @Nullable Job job;

    private TapeRecorder(TapeLabel label, StateOutput out) {
        this.label = label;
        this.out = out;
    }

    /** Gives the number of events. Like any run, this may end in {@link SourceRevised}. */
    static long record(Plan plan, Links links, Path file) {
        try (OutputStream bytes = Files.newOutputStream(file)) {
            StateOutput out = new StateOutput(bytes);
            long events = new TapeRecorder(TapeLabel.of(plan, links), out).play(plan);
            out.flush();
            return events;
        } catch (IOException e) {
            throw FileErrors.cannotWrite(file, e);
        } catch (UncheckedIOException e) {
            throw FileErrors.cannotWrite(file, requireNonNull(e.getCause()));
        }
    }

    /** A node that does nothing. */
    static Blueprint inert(List<StreamShape> outputs) {
        return new Blueprint(outputs, context -> (input, row) -> {});
    }

    @Override
    public void on(TraceEvent event) {
        if (job == null
                || !label.sources().containsKey(event.node())
                || label.links().has(event.node())) {
            return;
        }
        if (event instanceof TraceEvent.RowEmitted emitted) {
            row.clear();
            new RowCodec(emitted.row().schema()).write(emitted.row(), row);
            TapeEntry.write(new TapeEntry.Event(job.clock(), event.node(), emitted.port(), row.toByteArray()), out);
        } else if (event instanceof TraceEvent.WatermarkAdvanced advanced) {
            TapeEntry.write(new TapeEntry.Watermark(job.clock(), event.node(), advanced.watermark()), out);
        } else if (event instanceof TraceEvent.IdlenessChanged changed) {
            TapeEntry.write(new TapeEntry.Idleness(job.clock(), event.node(), changed.idle()), out);
        }
    }

    private long play(Plan plan) {
        label.write(out);
        try (Job started = JobSetup.onHeap(only(
                        plan,
                        node -> label.sources().containsKey(node.id())
                                && !label.links().has(node.id())))
                .tracedBy(this)
                .start()) {
            job = started;
            while (started.steps(STEPS_BETWEEN_MARKS)) {
                Cancellation.check();
                TapeEntry.write(new TapeEntry.Reached(started.clock(), Math.min(ALMOST_ALL, started.progress())), out);
            }
            if (new LiveDrive(started).wasStopped()) {
                TapeEntry.write(new TapeEntry.Stopped(started.clock()), out);
            }
            TapeEntry.write(new TapeEntry.Reached(started.clock(), 1), out);
            return started.summary().events();
        }
    }

    /** The other nodes stay and do nothing, since a source must know whether its port for invalid rows is wired. */
    static Plan only(Plan plan, Predicate<PlannedNode> working) {
        List<PlannedNode> nodes = plan.nodes().stream()
                .map(node -> working.test(node)
                        ? node
                        : new PlannedNode(
                                node.node(),
                                node.description(),
                                node.inputs(),
                                inert(node.blueprint().outputs())))
                .toList();
        return new Plan(plan.pipeline(), plan.settings(), nodes, plan.problems(), plan.usage());
    }
}
