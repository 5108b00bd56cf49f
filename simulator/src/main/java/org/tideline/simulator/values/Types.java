package org.tideline.simulator.values;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;

/** Works on the types of a source's fields, some of which may not be known yet. */
public final class Types {
    public static final int MOST_FIELDS = 2000;

    /** The type of a field that has shown no value yet. Pipelines see it as STRING. */
    public static final Type OPEN = new Type.RowOf(Schema.of());

    private Types() {}

    /** As pipelines see it. */
    public static Schema published(Schema schema) {
        List<Field> fields = new ArrayList<>();
        for (Field field : schema.fields()) {
            fields.add(new Field(field.name(), published(field.type())));
        }
        return new Schema(fields);
    }

    /** The known fields as far as they can be widened to take the seen ones, followed by those that are new. */
    public static Schema widen(Schema known, Schema seen) {
        Map<String, Type> types = new LinkedHashMap<>();
        known.fields().forEach(field -> types.put(field.name(), field.type()));
        seen.fields().forEach(field -> types.merge(field.name(), field.type(), Types::widen));
        return schemaOf(types);
    }

    /** Whether a schema and one that was widened from it are still the same. */
    public static boolean same(Schema left, Schema right) {
        boolean same = left.size() == right.size();
        for (int index = 0; same && index < left.size(); index++) {
            same = same(left.field(index).type(), right.field(index).type());
        }
        return same;
    }

    /** With another type at the end of this path of names; a field that is not there is added. */
    public static Schema with(Schema schema, List<String> path, Type type) {
        List<Field> fields = new ArrayList<>(schema.fields());
        int index = schema.indexOf(path.get(0));
        if (index < 0) {
            fields.add(new Field(path.get(0), type));
        } else if (path.size() > 1 && fields.get(index).type() instanceof Type.RowOf row) {
            Schema inner = with(row.schema(), path.subList(1, path.size()), type);
            fields.set(index, new Field(path.get(0), new Type.RowOf(inner)));
        } else {
            fields.set(index, new Field(path.get(0), type));
        }
        return new Schema(fields);
    }

    public static boolean isOpen(Type type) {
        return type instanceof Type.RowOf row && row.schema().size() == 0;
    }

    static Schema schemaOf(Map<String, Type> types) {
        List<Field> fields = new ArrayList<>();
        types.forEach((name, type) -> fields.add(new Field(name, type)));
        return new Schema(fields);
    }

    /** An object with more names than any record has is a map, and is kept as its JSON text. */
    static Type rowOf(Schema schema) {
        return schema.size() > MOST_FIELDS ? Type.Scalar.STRING : new Type.RowOf(schema);
    }

    static Type widen(Type known, Type seen) {
        if (isOpen(known) || (known == Type.Scalar.BIGINT && seen == Type.Scalar.DOUBLE)) {
            return seen;
        }
        if (known instanceof Type.ArrayOf array && seen instanceof Type.ArrayOf other) {
            return new Type.ArrayOf(widen(array.element(), other.element()));
        }
        if (known instanceof Type.RowOf row && seen instanceof Type.RowOf other) {
            return rowOf(widen(row.schema(), other.schema()));
        }
        return known;
    }

    private static Type published(Type type) {
        if (type instanceof Type.ArrayOf array) {
            return new Type.ArrayOf(published(array.element()));
        }
        if (type instanceof Type.RowOf row) {
            return isOpen(row) ? Type.Scalar.STRING : new Type.RowOf(published(row.schema()));
        }
        return type;
    }

    private static boolean same(Type left, Type right) {
        if (left instanceof Type.ArrayOf array && right instanceof Type.ArrayOf other) {
            return same(array.element(), other.element());
        }
        return (left instanceof Type.RowOf row && right instanceof Type.RowOf other)
                ? same(row.schema(), other.schema())
                : left == right;
    }
}
