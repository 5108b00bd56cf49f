package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.graph.Ranking;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.windowing.WindowFields;

/** The nodes that become one KeyedProcessFunction of a fixed form. */
final class KeyedFunctions {
    private KeyedFunctions() {}

    static void aggregate(Site site) {
        Accumulators totals = new Accumulators(site);
        process(
                site,
                "running",
                "aggregates",
                totals.function(),
                "mayEmpty",
                site.stage().input().retracting(),
                "result",
                site.result().create("RowKind.INSERT", joined(site.keyFields("key"), totals.results())));
    }

    static void timeout(Site site) {
        List<String> values =
                joined(site.keyFields("context.getCurrentKey()"), List.of("Instant.ofEpochMilli(lastSeen.value())"));
        process(
                site,
                "timeout",
                "after",
                JavaText.duration(site.options().number("after")),
                "result",
                site.result().create("", values));
    }

    static void deduplicate(Site site) {
        String keep = site.options().text("keep");
        String function = process(
                site,
                site.result().changelog() ? "keep-last" : "keep-first",
                "byTime",
                keep.equals("earliest") || keep.equals("latest"),
                "result",
                site.result().create("RowKind.INSERT", site.input().type().fieldsOf("row")));
        site.side("duplicates", function + ".DUPLICATES");
        site.side(Port.LATE, function + ".LATE");
    }

    static void topN(Site site) {
        Ranking ranking = Ranking.of(site.stage());
        RowType input = site.input().type();
        boolean windowed = !ranking.window().isEmpty();
        List<Syntax> parts = joined(
                Lineage.keyOf(site.stage().input()),
                ranking.window().stream().map(Syntax::of).toList());
        RowType partition = windowed ? partitionOf(site, parts) : null;
        String function = site.function(
                "top-n",
                "Ranking",
                "key",
                partition == null ? site.keyType() : partition,
                "out",
                site.result(),
                "most",
                site.options().number("n"),
                "order",
                order(site, ranking),
                "lastWins",
                site.options().is("ties", "last"),
                "retracting",
                input.changelog(),
                "retracts",
                site.result().changelog(),
                "end",
                windowed
                        ? input.components()
                                .get(ranking.window()
                                        .get(ranking.window().size() - 1)
                                        .index())
                        : "",
                "keyEnd",
                partition == null ? "" : partition.components().get(parts.size() - 1),
                "lateness",
                JavaText.duration(site.options().number("allowedLateness")),
                "result",
                site.result().create("RowKind.INSERT", joined(input.fieldsOf("row"), List.of("index + 1L"))));
        String keyed = partition == null
                ? site.keyed(0)
                : Site.chain(
                        site.input().variable(),
                        "keyBy(row -> " + Site.create(partition, parts, site.expressions()) + ")");
        site.operator(keyed, "process(new " + function + "())");
        site.side(Port.LATE, function + ".LATE");
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static RowType partitionOf(Site site, List<Syntax> parts) {
        List<String> names = joined(site.stage().input().key(), List.of(WindowFields.START, WindowFields.END));
        return site.classes()
                .key(new Schema(IntStream.range(0, parts.size())
                        .mapToObj(index -> new Field(
                                index == parts.size() - 1 ? WindowFields.END : names.get(index),
                                parts.get(index).type().carrier()))
                        .toList()));
    }

    private static String order(Site site, Ranking ranking) {
        List<String> calls = new ArrayList<>();
        for (Ranking.Criterion criterion : ranking.criteria()) {
            Type type = criterion.value().type().carrier();
            calls.add("%s((%s row) -> %s, Comparator.%s(Comparator.<%s>%s()))"
                    .formatted(
                            calls.isEmpty() ? "comparing" : "thenComparing",
                            site.input().type(),
                            site.expressions().stored(criterion.value(), type),
                            criterion.descending() ? "nullsLast" : "nullsFirst",
                            site.classes().javaType(type, ""),
                            criterion.descending() ? "reverseOrder" : "naturalOrder"));
        }
        return Site.chain("Comparator", calls.toArray(String[]::new)).replace("\n", "\n    ");
    }

    private static String process(Site site, String template, Object... values) {
        String function = site.function(
                template, "Function", ArrayUtils.addAll(values, "key", site.keyType(), "out", site.result()));
        site.operator(site.keyed(0), "process(new " + function + "())");
        return function;
    }
}
