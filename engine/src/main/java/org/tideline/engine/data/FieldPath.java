package org.tideline.engine.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * Where a name leads in a schema.
 *
 * @param index the top-level field
 * @param nested the names to follow inside it, as the schema spells them
 */
public record FieldPath(int index, List<String> nested, Type type) {
    private static final Texts TEXTS = Texts.of(FieldPath.class);

    /** Matches exactly (dots included), then as a path into nested rows, then ignoring case and outer spaces. */
    public static Optional<FieldPath> find(Schema schema, String name) {
        return find(schema, name, UnaryOperator.identity()).or(() -> find(schema, name, Field::loose));
    }

    /** As {@link #find}, but a name that leads nowhere is an error that names the nearest one. */
    public static FieldPath require(Schema schema, String name) {
        return find(schema, name)
                .orElseThrow(
                        () -> TEXTS.error("field.unknown", Hints.excerpt(name), Hints.nearest(name, allNames(schema))));
    }

    /** Every name that leads somewhere, with nested ones as {@code a.b}. */
    public static List<String> allNames(Schema schema) {
        List<String> names = new ArrayList<>();
        for (Field field : schema.fields()) {
            names.add(field.name());
            if (field.type() instanceof Type.RowOf row) {
                allNames(row.schema()).forEach(inner -> names.add(field.name() + "." + inner));
            }
        }
        return names;
    }

    public @Nullable Object valueIn(Row row) {
        return valueBelow(row.get(index));
    }

    /** The value that this leads to inside the top-level field's value. */
    public @Nullable Object valueBelow(@Nullable Object topLevel) {
        Object value = topLevel;
        for (String name : nested) {
            value = value instanceof Map<?, ?> fields ? fields.get(name) : null;
        }
        return value;
    }

    private static Optional<FieldPath> find(Schema schema, String name, UnaryOperator<String> spelling) {
        String wanted = spelling.apply(name);
        for (int index = 0; index < schema.size(); index++) {
            if (spelling.apply(schema.field(index).name()).equals(wanted)) {
                return Optional.of(
                        new FieldPath(index, List.of(), schema.field(index).type()));
            }
        }
        for (int index = 0; index < schema.size(); index++) {
            Field field = schema.field(index);
            String prefix = spelling.apply(field.name()) + ".";
            if (field.type() instanceof Type.RowOf row && wanted.startsWith(prefix)) {
                Optional<FieldPath> inner = find(row.schema(), wanted.substring(prefix.length()), spelling);
                if (inner.isPresent()) {
                    return Optional.of(inner.get().below(index, row.schema()));
                }
            }
        }
        return Optional.empty();
    }

    private FieldPath below(int outerIndex, Schema own) {
        List<String> names = new ArrayList<>(nested);
        names.add(0, own.field(index).name());
        return new FieldPath(outerIndex, List.copyOf(names), type);
    }
}
