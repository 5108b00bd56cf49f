package org.tideline.engine.nodes.window;

import static org.tideline.engine.nodes.window.WindowParameters.EMIT_EVERY;
import static org.tideline.engine.nodes.window.WindowParameters.EVALUATION;
import static org.tideline.engine.nodes.window.WindowParameters.KIND;
import static org.tideline.engine.nodes.window.WindowParameters.OUTPUT;
import static org.tideline.engine.nodes.window.WindowParameters.PANES;
import static org.tideline.engine.nodes.window.WindowParameters.RETRACT;
import static org.tideline.engine.nodes.window.WindowParameters.SIZE_IN_ROWS;
import static org.tideline.engine.nodes.window.WindowParameters.SLIDE_IN_ROWS;
import static org.tideline.engine.nodes.window.WindowParameters.TIME;

import java.util.List;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.windowing.WindowKind;
import org.tideline.engine.windowing.WindowShape;
import org.tideline.engine.windowing.WindowSpec;

/** Groups each key's rows into windows, and gives one row of aggregates each time a window fires. */
public final class WindowType implements OperatorType {
    private static final Texts TEXTS = Texts.of(WindowType.class);
    private static final Description DESCRIPTION = new Description(
            "window",
            TEXTS,
            Category.WINDOWS,
            Description.Inputs.ONE,
            List.of(Port.MAIN, Port.LATE),
            WindowParameters.ALL,
            WindowParameters.PRESETS);

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return isCounting(arguments)
                ? TEXTS.message("summary.count", arguments.get(SIZE_IN_ROWS))
                : WindowShape.summary(arguments);
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        TimeDomain domain = arguments.find(TIME).orElse("").equals("event") ? TimeDomain.EVENT : TimeDomain.PROCESSING;
        check(arguments, node.input(), domain);
        return arguments.find(OUTPUT).orElse("").equals("rows") ? planRows(node, domain) : planAggregates(node, domain);
    }

    static WindowKind kindOf(Arguments arguments) {
        if (isCounting(arguments)) {
            int size = arguments.get(SIZE_IN_ROWS);
            return new WindowKind.Count(size, arguments.find(SLIDE_IN_ROWS).orElse(size));
        }
        return WindowShape.kindOf(arguments, arguments.find(PANES).orElse(false));
    }

    private static Blueprint planAggregates(Planning node, TimeDomain domain) {
        Arguments arguments = node.arguments();
        StreamShape input = node.input();
        boolean timed = !isCounting(arguments);
        Aggregation aggregation = new Aggregation(arguments, node.scope(), input.retracting());
        long emitEvery = arguments.find(EMIT_EVERY).orElse(0L);
        boolean retracts = arguments.find(RETRACT).orElse(emitEvery > 0 || input.retracting());
        StreamShape results = new StreamShape(ResultRow.schema(input, timed, aggregation), List.of(), timed, retracts);
        long lateness = domain == TimeDomain.EVENT ? arguments.get(WindowShape.ALLOWED_LATENESS) : 0;
        WindowSpec spec = new WindowSpec(node.inputs(), results, domain, lateness, emitEvery);
        WindowKind kind = kindOf(arguments);
        boolean buffered = arguments.get(EVALUATION).equals("buffered");
        return new Blueprint(
                List.of(results, input.withKey(List.of())),
                context -> buffered
                        ? kind.operator(spec, new BufferedEvaluation(spec, aggregation, context), context)
                        : kind.operator(spec, new IncrementalEvaluation(spec, aggregation, context), context));
    }

    private static Blueprint planRows(Planning node, TimeDomain domain) {
        Arguments arguments = node.arguments();
        refuseWithRows(
                Aggregation.AGGREGATES, !arguments.get(Aggregation.AGGREGATES).isEmpty());
        refuseWithRows(EMIT_EVERY, arguments.find(EMIT_EVERY).isPresent());
        refuseWithRows(RETRACT, arguments.find(RETRACT).orElse(false));
        refuseWithRows(WindowShape.ALLOWED_LATENESS, arguments.get(WindowShape.ALLOWED_LATENESS) > 0);
        WindowSpec spec = new WindowSpec(node.inputs(), WindowedRows.shape(node.input()), domain, 0, 0);
        WindowKind kind = kindOf(arguments);
        return new Blueprint(
                List.of(spec.results(), node.input().withKey(List.of())),
                context -> WindowedRows.operator(kind, spec, context));
    }

    private static void refuseWithRows(Parameter<?> parameter, boolean inUse) {
        if (inUse) {
            throw new PropertyException(parameter.path(), TEXTS.message("output.unused"));
        }
    }

    private static void check(Arguments arguments, StreamShape input, TimeDomain domain) {
        if (domain == TimeDomain.EVENT && !input.timed()) {
            throw TEXTS.error("input.untimed");
        }
        if (input.retracting() && !(WindowShape.SIZE.appliesIn(arguments.properties()) && domain == TimeDomain.EVENT)) {
            throw TEXTS.error("input.retracting");
        }
        if (arguments.find(EMIT_EVERY).isEmpty() && arguments.properties().get(EMIT_EVERY.path()) != null) {
            throw new PropertyException(EMIT_EVERY.path(), TEXTS.message("emitEvery.counting"));
        }
    }

    private static boolean isCounting(Arguments arguments) {
        return arguments.get(KIND).equals("count");
    }
}
