package org.tideline.simulator.library;

import static java.util.Objects.requireNonNullElse;

import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.operator.Category;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Planner;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.ManualDrive;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.simulator.run.PipelineFiles;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.times.TypedTimes;

/**
 * A running pipeline whose events and clock are in the caller's hands. Each call does only its own work, on the calling
 * thread. Sources keep their fields and watermark strategies but give none of their own events, and no sink's file is
 * written. A time is written as in typed events: {@code 5.5s}, {@code 12:00:05} or ISO 8601.
 *
 * <p>Every fault is a {@link TidelineException}.
 */
public final class Harness implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(Harness.class);

    private final Map<String, List<Emitted>> outputs = new LinkedHashMap<>();
    private final Map<String, FedEvents> sources = new LinkedHashMap<>();
    private final Plan plan;
    private final Job job;
    private final ManualDrive drive;
    private boolean ended;

    private Harness(Pipeline pipeline, Path folder) {
        Catalogue catalogue = new Catalogue(new Simulator()
                .catalogue().types().stream()
                        .map(type -> type.description().category() == Category.SOURCES ? new FedSourceType(type) : type)
                        .toList());
        Map<String, String> taps =
                tapsOf(Planner.plan(pipeline, catalogue, folder).requireValid());
        List<Node> nodes = new ArrayList<>(pipeline.nodes());
        taps.forEach((id, port) ->
                nodes.add(new Node(id, "sink", PropertyTree.EMPTY).withInputs(List.of(Port.parse(port)))));
        plan = Planner.plan(pipeline.withNodes(nodes), catalogue, folder).requireValid();
        for (PlannedNode node : plan.nodes()) {
            if (node.blueprint().source() instanceof FedEvents events) {
                sources.put(node.id(), events);
            }
        }
        job = new JobSetup(plan)
                .writingTo(target -> {
                    List<Emitted> rows = outputs.computeIfAbsent(
                            taps.getOrDefault(target.node(), target.node()), name -> new ArrayList<>());
                    return (at, row) -> rows.add(Emitted.of(at, row));
                })
                .start();
        drive = new ManualDrive(job);
    }

    public static Harness of(Pipeline pipeline) {
        return new Harness(pipeline, Path.of(""));
    }

    /** Loads a pipeline file, or a SQL script if its name ends in {@code .sql}. */
    public static Harness load(Path file) {
        return new Harness(PipelineFiles.read(file, note -> {}), requireNonNullElse(file.getParent(), Path.of("")));
    }

    /** Sends one event, and the watermark that follows from it, through the pipeline. A field left out is NULL. */
    public Harness send(String source, Map<String, ?> event) {
        openSource(source).offer(event, drive.clock());
        drive.readOn(source);
        return this;
    }

    /** Moves processing time on, with all timers, idle marks and periodic watermarks up to and including this time. */
    public Harness advanceClockTo(String time) {
        long millis = TypedTimes.read(time, plan.settings().zone());
        if (millis < drive.clock().orElse(millis)) {
            throw TEXTS.error(
                    "clock.backwards", time, Instant.ofEpochMilli(job.clock()).toString());
        }
        drive.runClockTo(millis);
        return this;
    }

    /** Raises a source's watermark, whatever its strategy says. */
    public Harness advanceWatermarkTo(String source, String time) {
        openSource(source);
        drive.raiseWatermark(source, TypedTimes.read(time, plan.settings().zone()));
        return this;
    }

    /** Sends each source's final watermark, and runs the clock until nothing can change any more. */
    public Harness finish() {
        ended = true;
        sources.keySet().forEach(source -> drive.raiseWatermark(source, Times.FINAL_WATERMARK));
        job.steps(Long.MAX_VALUE);
        return this;
    }

    /** The rows that have left a node, or a side output such as {@code window.late}, since they were last taken. */
    public List<Emitted> take(String output) {
        List<Emitted> rows = outputs.get(output);
        if (rows == null) {
            throw unknown("output.unknown", output, outputs.keySet());
        }
        List<Emitted> taken = List.copyOf(rows);
        rows.clear();
        return taken;
    }

    /** In epoch milliseconds; {@code Long.MIN_VALUE} before the node's first. */
    public long watermark(String node) {
        if (plan.node(node).isEmpty()) {
            throw unknown("output.unknown", node, outputs.keySet());
        }
        return drive.watermark(node);
    }

    @Override
    public void close() {
        job.close();
    }

    static TidelineException unknown(String key, String name, Collection<String> known) {
        return TEXTS.error(key, Hints.excerpt(name), Hints.nearest(name, known));
    }

    private FedEvents openSource(String id) {
        FedEvents events = sources.get(id);
        if (events == null) {
            throw unknown("source.unknown", id, sources.keySet());
        }
        if (ended) {
            throw TEXTS.error("finished");
        }
        return events;
    }

    /** An id for a sink on each output. A source's invalid rows get none, so that they still stop the run. */
    private static Map<String, String> tapsOf(Plan plan) {
        Map<String, String> taps = new LinkedHashMap<>();
        Set<String> taken = new HashSet<>(plan.pipeline().nodeIds());
        for (PlannedNode node : plan.nodes()) {
            for (String port : node.description().ports()) {
                if (!node.isStep() && (port.equals(Port.MAIN) || !node.inputs().isEmpty())) {
                    String id = Pipeline.freeId("tap", taken);
                    taken.add(id);
                    taps.put(id, new Port(node.id(), port).toString());
                }
            }
        }
        return taps;
    }
}
