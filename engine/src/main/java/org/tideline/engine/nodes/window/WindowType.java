package org.tideline.engine.nodes.window;

import static org.tideline.engine.nodes.window.WindowParameters.AGGREGATES;
import static org.tideline.engine.nodes.window.WindowParameters.ALLOWED_LATENESS;
import static org.tideline.engine.nodes.window.WindowParameters.EMIT_EVERY;
import static org.tideline.engine.nodes.window.WindowParameters.EVALUATION;
import static org.tideline.engine.nodes.window.WindowParameters.GAP;
import static org.tideline.engine.nodes.window.WindowParameters.KIND;
import static org.tideline.engine.nodes.window.WindowParameters.OFFSET;
import static org.tideline.engine.nodes.window.WindowParameters.PANES;
import static org.tideline.engine.nodes.window.WindowParameters.RETRACT;
import static org.tideline.engine.nodes.window.WindowParameters.SIZE;
import static org.tideline.engine.nodes.window.WindowParameters.SIZE_IN_ROWS;
import static org.tideline.engine.nodes.window.WindowParameters.SLIDE;
import static org.tideline.engine.nodes.window.WindowParameters.SLIDE_IN_ROWS;
import static org.tideline.engine.nodes.window.WindowParameters.TIME;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Groups each key's rows into windows, and gives one row of aggregates each time a window fires. */
public final class WindowType implements OperatorType {
    public static final String LATE = "late";
    public static final String START_FIELD = "window_start";
    public static final String END_FIELD = "window_end";

    private static final Texts TEXTS = Texts.of(WindowType.class);
    private static final int MOST_WINDOWS_PER_ROW = 100_000;
    private static final Description DESCRIPTION = new Description(
            "window",
            TEXTS,
            Category.WINDOWS,
            Description.Inputs.ONE,
            List.of(Port.MAIN, LATE),
            WindowParameters.ALL,
            WindowParameters.PRESETS);

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        String kind = arguments.get(KIND);
        Message shape = switch (kind) {
            case "tumbling" -> TEXTS.message("summary.tumbling", span(arguments, SIZE));
            case "sliding" -> TEXTS.message("summary.sliding", span(arguments, SIZE), span(arguments, SLIDE));
            case "session" -> TEXTS.message("summary.session", span(arguments, GAP));
            default -> TEXTS.message("summary.count", arguments.get(SIZE_IN_ROWS));
        };
        return arguments.find(ALLOWED_LATENESS).orElse(0L) == 0
                ? shape
                : TEXTS.message("summary.lateness", shape, span(arguments, ALLOWED_LATENESS));
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        StreamShape input = node.input();
        boolean counting = arguments.get(KIND).equals("count");
        TimeDomain domain = arguments.find(TIME).orElse("").equals("event") ? TimeDomain.EVENT : TimeDomain.PROCESSING;
        check(arguments, input, domain);
        Aggregation aggregation =
                new Aggregation(AGGREGATES.path(), arguments.get(AGGREGATES), node.scope(), input.retracting());
        long emitEvery = arguments.find(EMIT_EVERY).orElse(0L);
        boolean retracts = arguments.find(RETRACT).orElse(emitEvery > 0 || input.retracting());
        StreamShape results =
                new StreamShape(resultSchema(input, counting, aggregation), List.of(), !counting, retracts);
        long lateness = domain == TimeDomain.EVENT ? arguments.get(ALLOWED_LATENESS) : 0;
        WindowSpec spec = new WindowSpec(input, results, aggregation, domain, lateness, emitEvery);
        WindowKind kind = kindOf(arguments);
        boolean buffered = arguments.get(EVALUATION).equals("buffered");
        return new Blueprint(
                List.of(results, input.withKey(List.of())),
                context -> buffered
                        ? kind.operator(spec, new Evaluation.Buffered(aggregation, input.schema()), context)
                        : kind.operator(spec, new Evaluation.Incremental(aggregation), context));
    }

    private static void check(Arguments arguments, StreamShape input, TimeDomain domain) {
        if (domain == TimeDomain.EVENT && !input.timed()) {
            throw TEXTS.error("input.untimed");
        }
        if (input.retracting() && !(SIZE.appliesIn(arguments.properties()) && domain == TimeDomain.EVENT)) {
            throw TEXTS.error("input.retracting");
        }
        if (arguments.find(EMIT_EVERY).isEmpty() && arguments.properties().get(EMIT_EVERY.path()) != null) {
            throw new PropertyException(EMIT_EVERY.path(), TEXTS.message("emitEvery.counting"));
        }
    }

    static WindowKind kindOf(Arguments arguments) {
        return switch (arguments.get(KIND)) {
            case "session" -> new WindowKind.Session(arguments.get(GAP));
            case "count" -> {
                int size = arguments.get(SIZE_IN_ROWS);
                yield new WindowKind.Count(size, arguments.find(SLIDE_IN_ROWS).orElse(size));
            }
            default ->
                new WindowKind.Aligned(gridOf(arguments), arguments.find(PANES).orElse(false));
        };
    }

    private static WindowGrid gridOf(Arguments arguments) {
        long size = arguments.get(SIZE);
        long slide = arguments.find(SLIDE).orElse(size);
        long windowsPerRow = (size + slide - 1) / slide;
        if (windowsPerRow > MOST_WINDOWS_PER_ROW) {
            throw new PropertyException(
                    SLIDE.path(),
                    TEXTS.message("slide.tooShort", Durations.format(slide), windowsPerRow, MOST_WINDOWS_PER_ROW));
        }
        long offset = arguments.get(OFFSET);
        if (Math.abs(offset) >= slide) {
            throw new PropertyException(
                    OFFSET.path(), TEXTS.message("offset.tooLong", Durations.format(offset), Durations.format(slide)));
        }
        return new WindowGrid(size, slide, offset);
    }

    private static Schema resultSchema(StreamShape input, boolean counting, Aggregation aggregation) {
        List<Field> fields = new ArrayList<>(RowKey.fields(input));
        if (!counting) {
            fields.add(new Field(START_FIELD, Type.Scalar.TIMESTAMP));
            fields.add(new Field(END_FIELD, Type.Scalar.TIMESTAMP));
        }
        fields.addAll(aggregation.fields());
        return new Schema(fields);
    }

    private static String span(Arguments arguments, Parameter<Long> parameter) {
        return Durations.format(arguments.get(parameter));
    }
}
