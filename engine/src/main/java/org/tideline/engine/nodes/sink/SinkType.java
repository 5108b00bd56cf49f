package org.tideline.engine.nodes.sink;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Where rows leave the pipeline: the screen, or a file. The run's {@link Sinks} does the writing. */
public final class SinkType implements OperatorType {
    private static final Texts TEXTS = Texts.of(SinkType.class);
    private static final Parameter<Path> PATH = Parameter.of(TEXTS, "path", new ValueKind.File(true));
    private static final Parameter<Boolean> RAW =
            Parameter.of(TEXTS, "raw", new ValueKind.Flag()).orElse(false).tuckedAway();
    private static final Description DESCRIPTION = new Description(
            "sink",
            TEXTS,
            Category.SINKS,
            Description.Inputs.ONE,
            List.of(),
            List.of(PATH, SinkChart.KIND, SinkChart.X, SinkChart.Y, SinkChart.SERIES, RAW),
            List.of(
                    new Preset("screen", TEXTS, PropertyTree.EMPTY),
                    new Preset("file-sink", TEXTS, PropertyTree.EMPTY.with(PATH.path(), "results.csv"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return arguments
                .find(PATH)
                .map(path -> TEXTS.message("summary.file", path.toString()))
                .orElseGet(() -> TEXTS.message(
                        switch (arguments.get(SinkChart.KIND)) {
                            case "line" -> "summary.line";
                            case "bar" -> "summary.bar";
                            default -> "screen.title";
                        }));
    }

    @Override
    public Blueprint plan(Planning node) {
        Sinks.File file = node.arguments()
                .find(PATH)
                .map(path -> new Sinks.File(
                        node.resolve(path), formatOf(path), node.arguments().get(RAW)))
                .orElse(null);
        if (file != null) {
            requireRoomForChange(node.input());
        }
        SinkChart.check(node.arguments(), node.input());
        return writing(node, file);
    }

    /** For a sink that writes the kind of change as one of a row's fields. */
    public static void requireRoomForChange(StreamShape input) {
        if (input.retracting() && input.schema().indexOf(Sinks.CHANGE_FIELD) >= 0) {
            throw TEXTS.error("opTaken", Sinks.CHANGE_FIELD);
        }
    }

    /** Plans a node that hands its rows to the run's sinks. */
    public static Blueprint writing(Planning node, Sinks.@Nullable File file) {
        StreamShape input = node.input();
        input.schema().fields().forEach(node.usage()::add);
        Sinks.Target target = new Sinks.Target(node.id(), file, input, node.zone());
        return new Blueprint(List.of(), context -> {
            Sinks.RowWriter writer = context.sinks().open(target);
            return (index, row) -> writer.write(context.now(), row);
        });
    }

    /** By the file's extension. */
    public static Sinks.Format formatOf(Path path) {
        String name = path.toString().toLowerCase(Locale.ROOT);
        if (name.endsWith(".csv")) {
            return Sinks.Format.CSV;
        }
        if (name.endsWith(".jsonl") || name.endsWith(".ndjson")) {
            return Sinks.Format.JSON_LINES;
        }
        throw new PropertyException(PATH.path(), TEXTS.message("path.unknownFormat", Hints.excerpt(path)));
    }
}
