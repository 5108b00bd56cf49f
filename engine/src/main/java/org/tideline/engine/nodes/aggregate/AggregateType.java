package org.tideline.engine.nodes.aggregate;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Keeps a running result for each key, as Flink SQL's GROUP BY without a window does. */
public final class AggregateType implements OperatorType {
    private static final Texts TEXTS = Texts.of(AggregateType.class);
    private static final String USUAL_BATCH = "1s";
    private static final Parameter<Long> MINI_BATCH =
            Parameter.of(TEXTS, "miniBatch", new ValueKind.Span(1, "false", USUAL_BATCH));
    private static final Parameter<Integer> MINI_BATCH_ROWS = Parameter.of(
                    TEXTS, "miniBatchRows", new ValueKind.Count(1, 1_000_000))
            .orElse(5000L)
            .tuckedAway();
    private static final Parameter<Boolean> LOCAL_GLOBAL =
            Parameter.of(TEXTS, "localGlobal", new ValueKind.Flag()).orElse(false);
    private static final Description DESCRIPTION = new Description(
            "aggregate",
            TEXTS,
            Category.STATE,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(
                    Aggregation.AGGREGATES,
                    ExpiringTable.TTL,
                    MINI_BATCH,
                    LOCAL_GLOBAL,
                    MINI_BATCH_ROWS,
                    Aggregation.WHOLE_AVERAGES),
            List.of(new Preset(
                    "aggregate",
                    TEXTS,
                    PropertyTree.EMPTY.with(Aggregation.AGGREGATES.path(), Map.of("events", "COUNT(*)")))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        Set<String> names = arguments.get(Aggregation.AGGREGATES).keySet();
        return names.isEmpty() ? TEXTS.message("summary.keys") : TEXTS.message("summary", String.join(", ", names));
    }

    @Override
    public Blueprint plan(Planning node) {
        StreamShape input = node.input();
        Aggregation aggregation = new Aggregation(node.arguments(), node.scope(), input.retracting());
        List<Field> fields = new ArrayList<>(RowKey.fields(input));
        fields.addAll(aggregation.fields());
        StreamShape results = new StreamShape(new Schema(fields), List.of(), input.timed(), true);
        return new Blueprint(
                List.of(results),
                context -> operator(node, new RunningResults(node, aggregation, results, context), context));
    }

    private static Operator operator(Planning node, RunningResults results, OperatorContext context) {
        Arguments arguments = node.arguments();
        boolean local = arguments.get(LOCAL_GLOBAL);
        long everyMillis = arguments
                .find(MINI_BATCH)
                .filter(millis -> millis > 0)
                .orElse(local ? Durations.parse(USUAL_BATCH) : 0);
        if (everyMillis > 0) {
            return new MiniBatches(
                    node.input(),
                    new MiniBatches.Policy(everyMillis, arguments.get(MINI_BATCH_ROWS), local),
                    results,
                    context);
        }
        RowKey keys = new RowKey(node.input());
        return (input, row) -> results.add(keys.of(row), List.of(new HeldRow(input, context.rowNumber(), row)));
    }
}
