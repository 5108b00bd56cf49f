package org.tideline.engine.nodes.union;

import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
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
        List<Field> fields = new ArrayList<>();
        List<int[]> positions = new ArrayList<>();
        node.inputs().forEach(input -> positions.add(mergeInto(fields, input.schema())));
        Schema schema = new Schema(fields);
        List<Expression[]> values = IntStream.range(0, positions.size())
                .mapToObj(input -> widened(node.inputs().get(input), positions.get(input), schema, node.zone()))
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
            List<Row> results = positions.stream().map(input -> new Row(schema)).toList();
            Cell scratch = new Cell();
            return (input, row) -> {
                Row result = results.get(input);
                result.inherit(row);
                int[] targets = positions.get(input);
                for (int field = 0; field < targets.length; field++) {
                    values.get(input)[field].evaluateInto(row, scratch, result, targets[field]);
                }
                output.emit(result);
            };
        });
    }

    /** Adds an input's fields to those so far, and says where each of them is. */
    private static int[] mergeInto(List<Field> fields, Schema input) {
        Schema earlier = new Schema(fields);
        int[] positions = new int[input.size()];
        for (int index = 0; index < positions.length; index++) {
            Field field = input.field(index);
            int own = index;
            Optional<FieldPath> same = FieldPath.find(earlier, field.name())
                    .filter(path -> path.nested().isEmpty())
                    .filter(path ->
                            FieldPath.require(input, earlier.field(path.index()).name())
                                            .index()
                                    == own);
            positions[index] = same.map(FieldPath::index).orElse(fields.size());
            if (same.isPresent()) {
                fields.set(positions[index], common(fields.get(positions[index]), field));
            } else {
                fields.add(field);
            }
        }
        return positions;
    }

    private static Field common(Field first, Field second) {
        Type type = Expressions.commonType(first.type(), second.type())
                .orElseThrow(() -> TEXTS.error(
                        "typesDiffer",
                        first.name(),
                        first.type().toString(),
                        second.type().toString()));
        return new Field(first.name(), type);
    }

    private static Expression[] widened(StreamShape input, int[] positions, Schema merged, ZoneId zone) {
        // Fields keep their names here, so only those that are read downstream need decoding.
        Scope scope = new Scope(input.schema(), input.timed(), zone, field -> {});
        Expression[] values = new Expression[positions.length];
        Arrays.setAll(
                values,
                field -> Expressions.widen(
                        scope.field(input.schema().field(field).name()),
                        merged.field(positions[field]).type()));
        return values;
    }
}
