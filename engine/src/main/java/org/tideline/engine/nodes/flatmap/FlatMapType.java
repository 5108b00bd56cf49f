package org.tideline.engine.nodes.flatmap;

import java.util.List;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Makes one row for each element of an array. */
public final class FlatMapType implements OperatorType {
    private static final Texts TEXTS = Texts.of(FlatMapType.class);
    private static final Parameter<String> EACH =
            Parameter.of(TEXTS, "each", new ValueKind.Sql()).mandatory();
    private static final Parameter<String> AS =
            Parameter.of(TEXTS, "as", new ValueKind.Text()).mandatory();
    private static final Description DESCRIPTION = new Description(
            "flat-map",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(EACH, AS),
            List.of(new Preset("flat-map", TEXTS, PropertyTree.EMPTY.with(AS.path(), "item"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", arguments.get(AS), arguments.get(EACH));
    }

    @Override
    public Blueprint plan(Planning node) {
        Expression array = PropertyException.blame(
                EACH.path(), () -> Expressions.compile(node.arguments().get(EACH), node.scope()));
        if (!(array.type() instanceof Type.ArrayOf type)) {
            throw new PropertyException(
                    EACH.path(), TEXTS.message("each.notArray", array.type().toString()));
        }
        AddedFields added =
                new AddedFields(node.input(), List.of(new Field(node.arguments().get(AS), type.element())));
        return new Blueprint(List.of(added.output()), context -> {
            Output output = context.output(Port.MAIN);
            Row result = new Row(added.output().schema());
            Cell scratch = new Cell();
            return (input, row) -> {
                if (array.value(row, scratch) instanceof List<?> elements) {
                    added.carryOver(row, result);
                    for (Object element : elements) {
                        result.set(added.position(0), element);
                        output.emit(result);
                    }
                }
            };
        });
    }
}
