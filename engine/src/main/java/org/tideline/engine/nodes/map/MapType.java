package org.tideline.engine.nodes.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.AddedFields;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** Adds or replaces fields, then perhaps keeps only some. */
public final class MapType implements OperatorType {
    private static final Texts TEXTS = Texts.of(MapType.class);
    private static final Parameter<Map<String, String>> SET =
            Parameter.of(TEXTS, "set", new ValueKind.Named(ValueKind.Named.Entry.EXPRESSION));
    private static final Parameter<List<String>> KEEP = Parameter.of(TEXTS, "keep", new ValueKind.FieldNames());
    private static final Description DESCRIPTION = new Description(
            "map",
            TEXTS,
            Category.TRANSFORMS,
            Description.Inputs.ONE,
            List.of(Port.MAIN),
            List.of(SET, KEEP),
            Preset.blank("map", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        Set<String> set = arguments.find(SET).orElse(Map.of()).keySet();
        if (!set.isEmpty()) {
            return TEXTS.message("summary.set", String.join(", ", set));
        }
        return arguments
                .find(KEEP)
                .map(kept -> TEXTS.message("summary.keep", String.join(", ", kept)))
                .orElseGet(() -> TEXTS.message("summary.nothing"));
    }

    @Override
    public Blueprint plan(Planning node) {
        Projection set = new Projection();
        node.arguments()
                .find(SET)
                .orElse(Map.of())
                .forEach((name, sql) -> set.add(
                        name,
                        PropertyException.blame(
                                SET.path() + "." + name, () -> Expressions.compile(sql, node.scope()))));
        AddedFields added = new AddedFields(node.input(), set.fields());
        StreamShape widened = withCopiedTimes(added.output(), node);
        Optional<List<String>> kept = node.arguments().find(KEEP);
        if (kept.isEmpty()) {
            return new Blueprint(List.of(widened), context -> new Mapping(set, added, null, context.output(Port.MAIN)));
        }
        Projection keep = new Projection();
        Scope scope = node.scope(widened);
        kept.get().forEach(name -> keep.add(name, PropertyException.blame(KEEP.path(), () -> scope.field(name))));
        StreamShape narrowed = widened.withSchema(new Schema(keep.fields()), Set.of());
        return new Blueprint(List.of(narrowed), context -> new Mapping(set, added, keep, context.output(Port.MAIN)));
    }

    private static StreamShape withCopiedTimes(StreamShape output, Planning node) {
        List<String> times = new ArrayList<>(output.timeFields());
        node.arguments().find(SET).orElse(Map.of()).forEach((name, sql) -> {
            if (node.input().isTime(sql)) {
                times.add(name);
            }
        });
        return output.withTimeFields(List.copyOf(times));
    }
}
