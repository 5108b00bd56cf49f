package org.tideline.engine.nodes.keyby;

import java.util.ArrayList;
import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.Relay;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Marks a stream as keyed. The rows pass unchanged; the nodes that keep state read the key. */
public final class KeyByType implements OperatorType {
    private static final Texts TEXTS = Texts.of(KeyByType.class);
    private static final Parameter<List<String>> KEY =
            Parameter.of(TEXTS, "key", new ValueKind.FieldNames()).mandatory();
    private static final Description DESCRIPTION = new Description(
            "key-by",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(KEY),
            Preset.blank("key-by", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary", String.join(", ", arguments.get(KEY)));
    }

    @Override
    public Blueprint plan(Planning node) {
        StreamShape keyed = PropertyException.blame(KEY.path(), () -> keyed(node));
        return new Blueprint(List.of(keyed), context -> new Relay(context.output(Port.MAIN)));
    }

    private static StreamShape keyed(Planning node) {
        List<String> key = node.arguments().get(KEY);
        StreamShape input = node.input();
        List<Field> fields = new ArrayList<>(input.schema().fields());
        for (String name : key) {
            Type type = node.scope().field(name).type();
            if (!(type instanceof Type.Scalar)) {
                throw TEXTS.error("key.notScalar", name, type.toString());
            }
            FieldPath path = FieldPath.require(input.schema(), name);
            if (path.nested().isEmpty()) {
                // Output spells a name as the pipeline does, whatever its case in the file.
                fields.set(path.index(), new Field(name, type));
            }
        }
        return new StreamShape(new Schema(fields), key, input.timed(), input.retracting(), input.timeFields());
    }
}
