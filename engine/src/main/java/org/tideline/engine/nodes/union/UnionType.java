package org.tideline.engine.nodes.union;

import java.util.List;
import java.util.stream.IntStream;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Passes on the rows of all its inputs, with the fields of all. */
public final class UnionType implements OperatorType {
    private static final Texts TEXTS = Texts.of(UnionType.class);
    private static final Description DESCRIPTION = new Description(
            "union",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.SEVERAL,
            List.of(Port.MAIN),
            List.of(),
            Preset.blank("union", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return DESCRIPTION.title();
    }

    @Override
    public Blueprint plan(Planning node) {
        UnionLayout layout = new UnionLayout(node.inputs());
        Schema schema = layout.schema();
        List<Expression[]> values = IntStream.range(0, node.inputs().size())
                .mapToObj(input -> widened(node, input, layout))
                .toList();
        boolean timed = node.inputs().stream().allMatch(StreamShape::timed);
        boolean retracting = node.inputs().stream().anyMatch(StreamShape::retracting);
        List<String> times = schema.names().stream()
                .filter(name -> node.inputs().stream()
                        .allMatch(input -> FieldPath.find(input.schema(), name).isPresent() && input.isTime(name)))
                .toList();
        return new Blueprint(List.of(new StreamShape(schema, List.of(), timed, retracting, times)), context -> {
            Output output = context.output(Port.MAIN);
            // A row for each input, so that the fields which it lacks stay NULL.
            List<Row> results = values.stream().map(input -> new Row(schema)).toList();
            Cell scratch = new Cell();
            return (input, row) -> {
                Row result = results.get(input);
                result.inherit(row);
                Expression[] own = values.get(input);
                for (int field = 0; field < own.length; field++) {
                    own[field].evaluateInto(row, scratch, result, layout.position(input, field));
                }
                output.emit(result);
            };
        });
    }

    private static Expression[] widened(Planning node, int input, UnionLayout layout) {
        StreamShape own = node.inputs().get(input);
        Schema all = layout.schema();
        // Fields keep their names here, so only those that are read downstream need decoding.
        Scope scope = new Scope(own.schema(), own.timed(), node.zone());
        return IntStream.range(0, own.schema().size())
                .mapToObj(field -> Expressions.widen(
                        scope.field(own.schema().field(field).name()),
                        all.field(layout.position(input, field)).type()))
                .toArray(Expression[]::new);
    }
}
