package org.tideline.engine.nodes.union;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.text.Texts;

/** The fields of all inputs of a union, and where those of each input go among them. */
public final class UnionLayout {
    private static final Texts TEXTS = Texts.of(UnionLayout.class);

    private final List<Field> fields = new ArrayList<>();
    private final List<int[]> positions = new ArrayList<>();

    public UnionLayout(List<StreamShape> inputs) {
        for (StreamShape input : inputs) {
            Schema earlier = schema();
            positions.add(IntStream.range(0, input.schema().size())
                    .map(index -> place(earlier, input.schema(), index))
                    .toArray());
        }
    }

    public Schema schema() {
        return new Schema(fields);
    }

    public int position(int input, int field) {
        return positions.get(input)[field];
    }

    /** A field shares the place of an earlier input's if each is what the other's name finds. */
    private int place(Schema earlier, Schema input, int index) {
        Field field = input.field(index);
        Optional<Integer> same = FieldPath.find(earlier, field.name())
                .filter(path -> path.nested().isEmpty())
                .map(FieldPath::index)
                .filter(found ->
                        FieldPath.require(input, earlier.field(found).name()).index() == index);
        if (same.isEmpty()) {
            fields.add(field);
            return fields.size() - 1;
        }
        fields.set(same.get(), common(fields.get(same.get()), field));
        return same.get();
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
}
