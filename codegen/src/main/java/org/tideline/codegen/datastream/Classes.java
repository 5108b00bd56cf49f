package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.events.TimeForm;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.Imports;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;

/** The project's own classes. Streams with the same fields share one record. */
final class Classes {
    private static final Texts TEXTS = Texts.of(Classes.class);

    /** A constructor takes 254 parameters at most. */
    private static final int MOST_FIELDS = 250;

    private final Identifiers names =
            new Identifiers(Stream.concat(Imports.names().stream(), SupportClasses.NAMES.stream())
                    .toList());
    private final Map<String, String> sources = new LinkedHashMap<>();
    private final Map<List<?>, RowType> records = new HashMap<>();

    /** By their names, without packages and imports. */
    Map<String, String> sources() {
        return sources;
    }

    String name(String wanted, String otherwise, String suffix) {
        return names.type(wanted, otherwise, suffix);
    }

    void add(String name, String source) {
        sources.put(name, source);
    }

    RowType row(Schema schema, boolean changelog, String wanted, String otherwise) {
        return known(
                List.of(schema, changelog), () -> declare(name(wanted, otherwise, "Row"), schema, changelog, Map.of()));
    }

    /** For the events of a source, with the way that each of its times is written. */
    RowType events(Schema schema, Map<String, TimeForm> times, String wanted) {
        if (times.values().stream().allMatch(Classes::isUsual)) {
            return row(schema, false, wanted, "source");
        }
        RowType type = declare(name(wanted, "source", "Row"), schema, false, times);
        records.putIfAbsent(List.of(schema, false), type);
        return type;
    }

    /** Flink takes no null as a key, but it takes a record that holds one. */
    RowType key(Schema schema) {
        return known(
                List.of(schema),
                () -> declare(name(String.join(" ", schema.names()), "group", "Key"), schema, false, Map.of()));
    }

    String javaType(Type type, String field) {
        if (type instanceof Type.ArrayOf array) {
            return "List<" + javaType(array.element(), field) + ">";
        }
        if (type instanceof Type.RowOf nested) {
            return row(nested.schema(), false, field, "nested").name();
        }
        return switch ((Type.Scalar) type) {
            case BIGINT -> "Long";
            case DOUBLE -> "Double";
            case BOOLEAN -> "Boolean";
            case STRING -> "String";
            case TIMESTAMP -> "Instant";
        };
    }

    /** The name under which JSON holds a row's kind of change. */
    static String changeField(Schema schema) {
        return Pipeline.freeId(Sinks.CHANGE_FIELD, schema.names());
    }

    private RowType known(List<?> identity, Supplier<RowType> declaration) {
        // Declaring a record declares those of its fields, so this cannot be computeIfAbsent.
        RowType type = records.containsKey(identity) ? records.get(identity) : declaration.get();
        records.put(identity, type);
        return type;
    }

    private RowType declare(String name, Schema schema, boolean changelog, Map<String, TimeForm> times) {
        if (schema.size() > MOST_FIELDS
                || (schema.size() == 0 && !changelog)
                || schema.names().contains("")) {
            throw new Inexpressible(TEXTS.message("record.fields", MOST_FIELDS));
        }
        Identifiers own = new Identifiers(changelog ? List.of("op", "as") : List.of());
        RowType type = new RowType(
                name,
                schema,
                schema.names().stream().map(field -> own.member(field, "field")).toList(),
                changelog);
        List<String> components = new ArrayList<>();
        if (changelog) {
            components.add(renamed(changeField(schema), "op") + "RowKind op");
        }
        for (Field field : schema.fields()) {
            String component = type.component(field.name());
            components.add(renamed(field.name(), component) + read(times.get(field.name()))
                    + javaType(field.type(), field.name()) + " " + component);
        }
        add(
                name,
                new Template("record")
                        .with("name", name)
                        .with("components", String.join(", ", components))
                        .with("changelog", changelog)
                        .with("copy", type.create("change", type.components()))
                        .fill());
        return type;
    }

    private static String renamed(String field, String component) {
        return field.equals(component) ? "" : "@JsonProperty(" + JavaText.string(field) + ") ";
    }

    private static String read(@Nullable TimeForm spelling) {
        return spelling == null || isUsual(spelling)
                ? ""
                : "@JsonDeserialize(using = Json." + CaseUtils.toCamelCase(spelling.name(), true, '_') + ".class) ";
    }

    private static boolean isUsual(TimeForm spelling) {
        return spelling.isText() || spelling == TimeForm.EPOCH_MILLIS;
    }
}
