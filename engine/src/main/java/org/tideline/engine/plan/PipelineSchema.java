package org.tideline.engine.plan;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** The JSON Schema of pipeline files, which gives editors their completion and hints. Planning checks much more. */
public final class PipelineSchema {
    private static final Texts TEXTS = Texts.of(PipelineSchema.class);
    private static final PropertyTree TEXT = ofType("string");

    /** Where text is wanted, a number or a truth value stands for its spelling. */
    private static final PropertyTree PLAIN = ofType(List.of("string", "number", "boolean"));

    private final Locale language;

    public PipelineSchema(Locale language) {
        this.language = language;
    }

    public PropertyTree of(Catalogue catalogue) {
        List<Description> types =
                catalogue.types().stream().map(OperatorType::description).toList();
        PropertyTree members = PropertyTree.EMPTY
                .with("$schema", TEXT.members())
                .with("format.const", PipelineReader.FORMAT)
                .with("name", TEXT.members())
                .with("description", TEXT.members())
                .with("settings", objectOf(Settings.PARAMETERS, "").members())
                .with("nodes", listOf(node(types)).members())
                .with("lesson.type", "object");
        return PropertyTree.EMPTY
                .with("$schema", "http://json-schema.org/draft-07/schema#")
                .with("title", TEXTS.message("schema.title").text(language))
                .with("type", "object")
                .with("required", List.of("nodes"))
                .with("additionalProperties", false)
                .with("properties", members.members());
    }

    private PropertyTree node(List<Description> types) {
        return ofType("object")
                .with("required", List.of("id", "type"))
                .with("properties.id", TEXT.with("pattern", "^[^.]+$").members())
                .with(
                        "properties.type.enum",
                        types.stream().map(Description::type).toList())
                .with("properties.inputs", listOf(TEXT).members())
                .with(
                        "properties.position",
                        listOf(ofType("number"))
                                .with("minItems", 2L)
                                .with("maxItems", 2L)
                                .members())
                .with("properties.label", TEXT.members())
                .with("properties.note", TEXT.members())
                .with("allOf", types.stream().map(this::whenOfType).toList());
    }

    private Map<String, @Nullable Object> whenOfType(Description type) {
        PropertyTree own = objectOf(type.parameters(), "");
        for (String shared : PipelineReader.NODE_MEMBERS) {
            own = own.with("properties." + shared, true);
        }
        return PropertyTree.EMPTY
                .with("if.required", List.of("type"))
                .with("if.properties.type.const", type.type())
                .with(
                        "then",
                        own.with(
                                        "properties.type",
                                        described(PropertyTree.EMPTY, type.about())
                                                .members())
                                .members())
                .members();
    }

    /** Of those whose paths start with the prefix. */
    private PropertyTree objectOf(List<Parameter<?>> parameters, String prefix) {
        Map<String, List<Parameter<?>>> byName = new LinkedHashMap<>();
        for (Parameter<?> parameter : parameters) {
            String name = parameter.path().substring(prefix.length()).split("\\.", 2)[0];
            byName.computeIfAbsent(name, absent -> new ArrayList<>()).add(parameter);
        }
        PropertyTree object = ofType("object").with("additionalProperties", false);
        List<String> required = new ArrayList<>();
        for (Map.Entry<String, List<Parameter<?>>> member : byName.entrySet()) {
            object = object.with(
                    "properties." + member.getKey(),
                    member(member.getValue(), prefix + member.getKey()).members());
            if (member.getValue().stream().anyMatch(each -> each.required() && each.appliesWhen() == null)) {
                required.add(member.getKey());
            }
        }
        return object.with("required", required.isEmpty() ? null : required);
    }

    private PropertyTree member(List<Parameter<?>> parameters, String path) {
        if (!parameters.get(0).path().equals(path)) {
            return objectOf(parameters, path + ".");
        }
        List<Map<String, @Nullable Object>> ways = parameters.stream()
                .map(each -> described(valueOf(each.kind()), each.help())
                        .with("default", each.fallback())
                        .members())
                .toList();
        return ways.size() == 1 ? new PropertyTree(ways.get(0)) : PropertyTree.EMPTY.with("anyOf", ways);
    }

    private PropertyTree valueOf(ValueKind<?> kind) {
        if (kind instanceof ValueKind.Flag) {
            return ofType("boolean");
        }
        if (kind instanceof ValueKind.Count count) {
            return ofType("integer").with("minimum", (long) count.least()).with("maximum", (long) count.most());
        }
        if (kind instanceof ValueKind.Choice choice) {
            return PropertyTree.EMPTY.with("enum", choice.options());
        }
        if (kind instanceof ValueKind.FieldNames) {
            return ofType(List.of("string", "array"))
                    .with("items", TEXT.members())
                    .with("minItems", 1L);
        }
        if (kind instanceof ValueKind.Named) {
            return ofType("object").with("additionalProperties", PLAIN.members());
        }
        if (kind instanceof ValueKind.Items items) {
            return listOf(objectOf(items.parameters(), ""));
        }
        if (kind instanceof ValueKind.Rows) {
            return listOf(ofType("object"));
        }
        return kind instanceof ValueKind.Values ? listOf(PLAIN) : PLAIN;
    }

    private PropertyTree described(PropertyTree schema, Message description) {
        return schema.with("description", description.text(language));
    }

    private static PropertyTree listOf(PropertyTree items) {
        return ofType("array").with("items", items.members());
    }

    private static PropertyTree ofType(Object type) {
        return PropertyTree.EMPTY.with("type", type);
    }
}
