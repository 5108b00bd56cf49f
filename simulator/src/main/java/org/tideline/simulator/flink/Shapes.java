package org.tideline.simulator.flink;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.StreamShape;

/** A stream's shape as plain lists, maps and texts, which can be sent to another process. */
public final class Shapes {
    private Shapes() {}

    public static Object pack(StreamShape shape) {
        return List.of(
                pack(shape.schema()),
                List.copyOf(shape.key()),
                shape.timed(),
                shape.retracting(),
                List.copyOf(shape.timeFields()));
    }

    public static StreamShape unpack(Object packed) {
        List<?> parts = (List<?>) packed;
        return new StreamShape(
                schemaOf((Map<?, ?>) parts.get(0)),
                names(parts.get(1)),
                (Boolean) parts.get(2),
                (Boolean) parts.get(3),
                names(parts.get(4)));
    }

    private static Object pack(Schema schema) {
        Map<String, Object> fields = new LinkedHashMap<>();
        schema.fields().forEach(field -> fields.put(field.name(), pack(field.type())));
        return fields;
    }

    private static Object pack(Type type) {
        if (type instanceof Type.ArrayOf array) {
            return List.of(pack(array.element()));
        }
        return type instanceof Type.RowOf row ? pack(row.schema()) : type.toString();
    }

    private static Schema schemaOf(Map<?, ?> fields) {
        return new Schema(fields.entrySet().stream()
                .map(field -> new Field((String) field.getKey(), typeOf(field.getValue())))
                .toList());
    }

    private static Type typeOf(Object packed) {
        if (packed instanceof List<?> array) {
            return new Type.ArrayOf(typeOf(array.get(0)));
        }
        return packed instanceof Map<?, ?> row ? new Type.RowOf(schemaOf(row)) : Type.Scalar.valueOf((String) packed);
    }

    private static List<String> names(Object packed) {
        return ((List<?>) packed).stream().map(String.class::cast).toList();
    }
}
