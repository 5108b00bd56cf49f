package org.tideline.engine.nodes.topn;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.RankField;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.engine.windowing.WindowSpec;

/** Ranks the rows of each key and window, or of each key for ever, and gives the best few. */
public final class TopNType implements OperatorType {
    private static final Texts TEXTS = Texts.of(TopNType.class);
    private static final Parameter<String> BY =
            Parameter.of(TEXTS, "by", new ValueKind.Sql()).mandatory();
    private static final Parameter<Integer> N =
            Parameter.of(TEXTS, "n", new ValueKind.Count(1, 10_000)).mandatory();
    private static final Parameter<Boolean> DESCENDING =
            Parameter.of(TEXTS, "descending", new ValueKind.Flag()).orElse(true);
    private static final Parameter<List<Arguments>> THEN_BY = Parameter.of(
                    TEXTS, "thenBy", new ValueKind.Items(List.of(BY, DESCENDING)))
            .tuckedAway();
    private static final Parameter<String> TIES = Parameter.of(TEXTS, "ties", ValueKind.Choice.of("first", "last"))
            .orElse("first")
            .tuckedAway();
    private static final Parameter<Boolean> PER_WINDOW =
            Parameter.of(TEXTS, "perWindow", new ValueKind.Flag()).tuckedAway();
    private static final Parameter<Long> ALLOWED_LATENESS = Parameter.of(
                    TEXTS, "allowedLateness", ValueKind.Span.NOT_NEGATIVE)
            .orElse("0s")
            .tuckedAway();
    private static final Description DESCRIPTION = new Description(
            "top-n",
            TEXTS,
            Category.STATE,
            Description.Inputs.ONE,
            List.of(Port.MAIN, Port.LATE),
            List.of(BY, N, DESCENDING, THEN_BY, TIES, PER_WINDOW, ALLOWED_LATENESS),
            List.of(new Preset("top-n", TEXTS, PropertyTree.EMPTY.with(N.path(), 3L))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", arguments.get(N), arguments.get(BY));
    }

    @Override
    public Blueprint plan(Planning node) {
        Arguments arguments = node.arguments();
        StreamShape input = node.input();
        // Whether a rank has changed, and which row a retraction means, depends on every field.
        input.schema().fields().forEach(node.usage()::add);
        List<Rankings.Criterion> criteria = new ArrayList<>(List.of(criterion(arguments, node.scope())));
        criteria.addAll(arguments.eachOf(THEN_BY, item -> criterion(item, node.scope())));
        List<Expression> bounds = windowFields(arguments, input.schema()).stream()
                .map(node.scope()::field)
                .toList();
        long lateness = arguments.get(ALLOWED_LATENESS);
        List<Field> fields = new ArrayList<>(input.schema().fields());
        fields.add(RankField.FIELD);
        boolean windowed = !bounds.isEmpty();
        StreamShape results =
                new StreamShape(new Schema(fields), List.of(), windowed || input.timed(), !windowed || lateness > 0);
        return new Blueprint(List.of(results, input.withKey(List.of())), context -> {
            Rankings rankings = new Rankings(
                    input, criteria, arguments.get(N), arguments.get(TIES).equals("last"), context);
            RankChanges changes = new RankChanges(results, context);
            if (windowed) {
                WindowSpec spec = new WindowSpec(node.inputs(), results, TimeDomain.EVENT, lateness, 0);
                return new WindowTopN(spec, bounds, rankings, changes, context);
            }
            RowKey keys = new RowKey(input);
            Tracer tracer = new Tracer(context);
            return (port, row) -> {
                Object key = keys.of(row);
                tracer.held(key, Holding.AS_CURRENT);
                rankings.apply(key, key, row, (before, after) -> changes.emit(key, before, after, HeldRow::time));
            };
        });
    }

    private static Rankings.Criterion criterion(Arguments arguments, Scope scope) {
        String by = arguments.get(BY);
        return PropertyException.blame(BY.path(), () -> {
            Expression value =
                    FieldPath.find(scope.schema(), by).isPresent() ? scope.field(by) : Expressions.compile(by, scope);
            if (!(value.type() instanceof Type.Scalar)) {
                throw TEXTS.error("by.notComparable", value.type().toString());
            }
            return new Rankings.Criterion(value, arguments.get(DESCENDING));
        });
    }

    /** The start, if the rows have one, and the end; none if they are not ranked by window. */
    public static List<String> windowFields(Arguments arguments, Schema input) {
        Predicate<String> present = name -> FieldPath.find(input, name)
                .filter(path -> path.type() == Type.Scalar.TIMESTAMP)
                .isPresent();
        if (!arguments.find(PER_WINDOW).orElse(present.test(WindowFields.END))) {
            return List.of();
        }
        if (!present.test(WindowFields.END)) {
            throw new PropertyException(PER_WINDOW.path(), TEXTS.message("perWindow.noWindows"));
        }
        return Stream.of(WindowFields.START, WindowFields.END).filter(present).toList();
    }
}
