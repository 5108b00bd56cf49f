package org.tideline.engine.expression.function;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** Builds arrays and rows, and reads their parts. */
final class NestedValues {
    private static final Texts TEXTS = Texts.of(NestedValues.class);

    private NestedValues() {}

    static Term array(Call call) {
        List<Term> elements = call.casts().alike(call.arguments()).stream()
                .map(call.casts()::stored)
                .toList();
        SqlType element = elements.isEmpty() ? SqlType.NULL : elements.get(0).type();
        return Term.boxed(element.array(), elements, 0, Operands::all);
    }

    static Term row(Call call) {
        List<Term> values = call.arguments().stream().map(call.casts()::stored).toList();
        List<Field> fields = IntStream.range(0, values.size())
                .mapToObj(index ->
                        new Field("EXPR$" + index, values.get(index).type().carrier()))
                .toList();
        return Term.boxed(SqlType.of(new Type.RowOf(new Schema(fields))), values, 0, operands -> {
            Map<String, @Nullable Object> row = new LinkedHashMap<>();
            for (int index = 0; index < fields.size(); index++) {
                row.put(fields.get(index).name(), operands.nullable(index));
            }
            return row;
        });
    }

    /** {@code array[index]}, {@code row['name']} or {@code row.name}. */
    static Term part(Call call) {
        if (call.type(0).carrier() instanceof Type.RowOf row && call.type(1).kind() == Kind.STRING) {
            return field(call, row.schema());
        }
        if (call.type(0).kind() != Kind.ARRAY || call.type(1).kind() != Kind.INTEGER) {
            throw TEXTS.error(
                    "part.types", call.type(0).toString(), call.type(1).toString());
        }
        if (call.argument(1).isConstant() && call.argument(1).constantValue() instanceof Long index && index < 1) {
            throw TEXTS.error("part.index", index.toString());
        }
        return call.giving(call.type(0).element(), operands -> {
            List<?> array = operands.array(0);
            int index = operands.whole(1);
            return index >= 1 && index <= array.size() ? array.get(index - 1) : null;
        });
    }

    private static Term field(Call call, Schema schema) {
        FieldPath path = FieldPath.require(schema, (String) call.constant(1));
        String name = schema.field(path.index()).name();
        return call.giving(
                SqlType.of(path.type()), operands -> path.valueBelow(((Map<?, ?>) operands.get(0)).get(name)));
    }
}
