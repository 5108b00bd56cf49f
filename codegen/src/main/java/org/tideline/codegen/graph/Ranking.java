package org.tideline.codegen.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.nodes.topn.TopNType;
import org.tideline.engine.windowing.WindowFields;

/**
 * What a {@code top-n} node ranks by.
 *
 * @param window the start, if the rows have one, and the end; none if they are not ranked by window
 * @param criteria the node's own, followed by those that settle ties as the order of arrival does in Tideline
 */
public record Ranking(List<FieldPath> window, List<Criterion> criteria) {
    private static final Set<String> KEEPING_ORDER = Set.of("filter", "map", "key-by", "sql", "retime");

    /** NULL counts as the smallest value. */
    public record Criterion(Syntax value, boolean descending) {}

    public static Ranking of(Stage stage) {
        Options options = stage.options();
        List<Criterion> criteria = new ArrayList<>();
        Stream.concat(Stream.of(options), options.items("thenBy").stream())
                .forEach(item ->
                        criteria.add(new Criterion(valueOf(item.text("by"), stage), item.is("descending", true))));
        Schema schema = stage.input().schema();
        List<FieldPath> window = TopNType.windowFields(options.arguments(), schema).stream()
                .map(name -> FieldPath.require(schema, name))
                .toList();
        boolean retracting = stage.input().retracting();
        for (String name : retracting ? schema.names() : orderOfFirings(stage)) {
            FieldPath.find(schema, name)
                    .filter(path -> path.type() instanceof Type.Scalar)
                    .filter(path -> criteria.stream()
                            .noneMatch(known -> path.equals(known.value().field())))
                    .ifPresent(path ->
                            criteria.add(new Criterion(Syntax.of(path), !retracting && options.is("ties", "last"))));
        }
        return new Ranking(window, List.copyOf(criteria));
    }

    private static Syntax valueOf(String by, Stage stage) {
        return FieldPath.find(stage.input().schema(), by).map(Syntax::of).orElseGet(() -> Syntax.of(by, stage.scope()));
    }

    /** Windows that end together fire by key in Tideline, and in no fixed order in Flink. */
    private static List<String> orderOfFirings(Stage stage) {
        Stage origin = stage.upstream().get(0);
        while (KEEPING_ORDER.contains(origin.type())) {
            origin = origin.upstream().get(0);
        }
        return origin.options().is("output", "aggregates")
                ? Stream.concat(Stream.of(WindowFields.END), origin.input().key().stream())
                        .toList()
                : List.of();
    }
}
