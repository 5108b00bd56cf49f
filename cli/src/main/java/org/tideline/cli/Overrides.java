package org.tideline.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Catalogue;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.live.LiveParameters;
import org.tideline.simulator.live.LiveType;
import org.tideline.simulator.tape.TapeFile;
import picocli.CommandLine.Option;

/** The options that change parts of a pipeline for one call. */
final class Overrides {
    private static final Texts TEXTS = Texts.of(Overrides.class);
    private static final String SETTINGS = "settings";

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
    Map<String, String> properties = new LinkedHashMap<>();

    Pipeline applyTo(Pipeline written, Catalogue catalogue) {
        Pipeline pipeline = written;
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
            pipeline = change(pipeline, "--input", input.getKey(), node -> reading(input.getValue(), node, catalogue));
        }
        for (Map.Entry<String, String> override : properties.entrySet()) {
            pipeline = set(pipeline, override.getKey(), jsonOrText(override.getValue()));
        }
        return pipeline;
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
            throw Refusal.unknownNode(option, id, pipeline);
        }
        return pipeline.withNode(id, change);
    }

    /** A live source replays a recording. Any other file takes the place of a source's own events. */
    private static Node reading(Path events, Node source, Catalogue catalogue) {
        if (!source.inputs().isEmpty()) {
            throw new Refusal(TEXTS.message("input.notSource", source.id()));
        }
        PropertyTree kept = source.properties();
        if (catalogue.find(source.type()).orElse(null) instanceof LiveType type && type.isLive(kept)) {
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
