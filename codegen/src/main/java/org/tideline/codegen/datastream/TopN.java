package org.tideline.codegen.datastream;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.codegen.graph.Ranking;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;

/** The {@code top-n} node. Rows that are ranked by window are keyed by their window too. */
final class TopN {
    private TopN() {}

    static void translate(Site site) {
        Ranking ranking = Ranking.of(site.stage());
        Template template = new Template("top-n");
        String keyed = ranking.window().isEmpty() ? byKey(site, template) : byWindow(site, ranking.window(), template);
        RowType input = site.input().type();
        String function = site.function(
                "Ranking",
                template.with("out", site.result())
                        .with("most", site.options().number("n"))
                        .with("order", order(site, ranking))
                        .with("lastWins", site.options().is("ties", "last"))
                        .with("retracting", input.changelog())
                        .with("retracts", site.result().changelog())
                        .with(
                                "result",
                                site.result().create("RowKind.INSERT", input.fieldsOf("row"), List.of("index + 1L"))));
        site.operator(keyed, "process(new " + function + "())");
        site.side(Port.LATE, function + ".LATE");
    }

    /** Gives the keyed stream, and tells the template of its key. */
    private static String byKey(Site site, Template template) {
        template.with("key", site.keyType()).with("end", "");
        return site.keyed(0);
    }

    private static String byWindow(Site site, List<FieldPath> window, Template template) {
        StreamShape input = site.stage().input();
        // Rows are often keyed by their window's end already.
        Map<FieldPath, Field> fields = new LinkedHashMap<>();
        RowKey.fields(input).forEach(key -> fields.putIfAbsent(FieldPath.require(input.schema(), key.name()), key));
        window.forEach(bound -> fields.putIfAbsent(bound, input.schema().field(bound.index())));
        List<Syntax> parts = fields.keySet().stream().map(Syntax::of).toList();
        RowType partition = site.classes().key(new Schema(List.copyOf(fields.values())));
        FieldPath end = window.get(window.size() - 1);
        template.with("key", partition)
                .with("end", site.input().type().components().get(end.index()))
                .with(
                        "keyEnd",
                        partition.component(requireNonNull(fields.get(end)).name()))
                .with("lateness", JavaText.duration(site.options().number("allowedLateness")));
        return Chains.of(
                site.input().variable(), "keyBy(row -> " + Site.create(partition, parts, site.expressions()) + ")");
    }

    private static String order(Site site, Ranking ranking) {
        List<String> calls = new ArrayList<>();
        for (Ranking.Criterion criterion : ranking.criteria()) {
            Type type = criterion.value().type().carrier();
            calls.add("%s((%s row) -> %s, %s)"
                    .formatted(
                            calls.isEmpty() ? "comparing" : "thenComparing",
                            site.input().type(),
                            site.expressions().stored(criterion.value(), type),
                            comparator(site.classes().javaType(type, ""), criterion.descending())));
        }
        return Chains.of("Comparator", calls).replace("\n", "\n    ");
    }

    private static String comparator(String javaType, boolean descending) {
        if (javaType.equals("String")) {
            return descending
                    ? "Comparator.<String>nullsFirst(Sql::compare).reversed()"
                    : "Comparator.<String>nullsFirst(Sql::compare)";
        }
        return (descending
                        ? "Comparator.nullsLast(Comparator.<%s>reverseOrder())"
                        : "Comparator.nullsFirst(Comparator.<%s>naturalOrder())")
                .formatted(javaType);
    }
}
