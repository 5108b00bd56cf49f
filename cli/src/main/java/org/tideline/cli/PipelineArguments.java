package org.tideline.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.run.PipelineFiles;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.tape.TapeFile;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The pipeline that a subcommand works on: its file, and the options that override parts of it. */
final class PipelineArguments {
    private static final Texts TEXTS = Texts.of(PipelineArguments.class);
    private static final String SETTINGS = "settings";

    @Parameters(paramLabel = "PIPELINE", descriptionKey = "pipeline")
    Path file = Path.of("");

    @Option(names = "--backend", paramLabel = "B")
    @Nullable
    String backend;

    @Option(names = "--parallelism", paramLabel = "N")
    @Nullable
    Long parallelism;

    @Option(names = "--checkpoint-every", paramLabel = "D")
    @Nullable
    String checkpointEvery;

    @Option(names = "--input", paramLabel = "ID=FILE")
    Map<String, Path> inputs = new LinkedHashMap<>();

    @Option(names = "--set", paramLabel = "ID.PROPERTY=VALUE")
    Map<String, String> overrides = new LinkedHashMap<>();

    private final Terminal terminal;
    private @Nullable Simulator simulator;

    PipelineArguments(Terminal terminal) {
        this.terminal = terminal;
    }

    /** A file that is not a pipeline, or an option that cannot be read, makes the call wrong. */
    static <T> T read(Supplier<T> file) {
        try {
            return file.get();
        } catch (TidelineException e) {
            throw new Refusal(e.message());
        }
    }

    Pipeline pipeline() {
        Pipeline pipeline = read(() -> PipelineFiles.read(file, terminal::tell));
        if (backend != null) {
            pipeline = pipeline.withSetting(Settings.BACKEND.path(), backend);
        }
        if (parallelism != null) {
            pipeline = pipeline.withSetting(Settings.PARALLELISM.path(), parallelism);
        }
        if (checkpointEvery != null) {
            pipeline = pipeline.withSetting(Settings.CHECKPOINT_EVERY.path(), checkpointEvery);
        }
        for (Map.Entry<String, Path> input : inputs.entrySet()) {
            pipeline = change(pipeline, "--input", input.getKey(), node -> reading(input.getValue(), node));
        }
        for (Map.Entry<String, String> override : overrides.entrySet()) {
            pipeline = set(pipeline, override.getKey(), jsonOrText(override.getValue()));
        }
        return pipeline;
    }

    /** Plans the pipeline and, if it is valid, works on it; again if a source revises itself meanwhile. */
    <T> T withPlan(Function<Plan, T> work) {
        return withPlanToRun(plan -> {
            for (PlannedNode node : plan.nodes()) {
                if (node.blueprint().source() instanceof LiveEvents live && live.isSample()) {
                    terminal.tell(TEXTS.message("note.sample", node.id()));
                }
            }
            return work.apply(plan);
        });
    }

    /** The same for the command that connects to live sources, and so has no use for their sample events. */
    <T> T withPlanToRun(Function<Plan, T> work) {
        return simulator().run(pipeline(), folder(), plan -> {
            requireValid(plan);
            return work.apply(plan);
        });
    }

    /** Plans a variant of the pipeline. */
    Plan plan(Pipeline changed) {
        return simulator().plan(changed, folder());
    }

    Simulator simulator() {
        if (simulator == null) {
            simulator = new Simulator(StandardInput.of(System.in));
        }
        return simulator;
    }

    Path folder() {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }

    private void requireValid(Plan plan) {
        if (!plan.problems().isEmpty()) {
            throw Refusal.of(plan.problems(), problem -> TEXTS.message("inFile", file.toString(), problem.located()));
        }
    }

    private static Pipeline set(Pipeline pipeline, String target, @Nullable Object value) {
        Port parts = Port.parse(target);
        if (parts.isMain()) {
            throw new Refusal(TEXTS.message("set.noProperty", Hints.excerpt(target)));
        }
        if (parts.node().equals(SETTINGS) && pipeline.node(SETTINGS).isEmpty()) {
            return pipeline.withSetting(parts.name(), value);
        }
        return change(pipeline, "--set", parts.node(), node -> node.withProperty(parts.name(), value));
    }

    private static Pipeline change(Pipeline pipeline, String option, String id, UnaryOperator<Node> change) {
        if (pipeline.node(id).isEmpty()) {
            throw new Refusal(
                    TEXTS.message("node.unknown", option, Hints.excerpt(id), Hints.nearest(id, pipeline.nodeIds())));
        }
        return pipeline.withNode(id, change);
    }

    /** A live source replays a recording. Any other file takes the place of a source's own events. */
    private Node reading(Path events, Node source) {
        if (!source.inputs().isEmpty()) {
            throw new Refusal(TEXTS.message("input.notSource", source.id()));
        }
        PropertyTree kept = source.properties();
        if (simulator().catalogue().find(source.type()).orElse(null) instanceof LiveType type && type.isLive(kept)) {
            if (TapeFile.isRecording(events)) {
                return LiveParameters.replaying(source, events.toAbsolutePath());
            }
            kept = FileParameters.notFollowing(kept);
        }
        PropertyTree properties = kept.with("rows", null)
                .with(
                        "path",
                        events.toString().equals(StandardInput.PATH)
                                ? StandardInput.PATH
                                : events.toAbsolutePath().toString());
        return new Node(source.id(), "file-source", properties);
    }

    /** The node with these properties, as typed after --set. */
    static Node withProperties(Node node, Map<String, String> typed) {
        Node changed = node;
        for (Map.Entry<String, String> property : typed.entrySet()) {
            changed = changed.withProperty(property.getKey(), jsonOrText(property.getValue()));
        }
        return changed;
    }

    private static @Nullable Object jsonOrText(String value) {
        try {
            return PipelineReader.parseValue(value);
        } catch (TidelineException notJson) {
            return value;
        }
    }
}
