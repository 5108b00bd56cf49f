package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;

/** UNION ALL, and UNION as its distinct rows. Columns go by position, and have the names of the first query. */
record Unions(Graph graph) {
    Relation of(SqlNode union, Function<SqlNode, Relation> tables) {
        List<Relation> branches = new ArrayList<>();
        List<SqlNode> queries = Trees.children(union).stream()
                .flatMap(side -> Trees.operandsOfChain(side, Unions::keepsDuplicates).stream())
                .toList();
        for (SqlNode query : queries) {
            Relation branch = new Windows(graph).assigned(tables.apply(query));
            List<String> names = (branches.isEmpty() ? branch : branches.get(0))
                    .visible().stream().map(Column::name).toList();
            if (branch.visible().size() != names.size()) {
                throw graph.text().error(query, "union.count", branch.visible().size(), names.size());
            }
            branches.add(graph.withoutLag(Projection.named(graph, branch, names, query), query));
        }
        Port port = graph.add("union", branches.stream().map(Relation::port).toList(), PropertyTree.EMPTY, union);
        List<Column> first = branches.get(0).columns();
        Relation all = new Relation(
                port,
                IntStream.range(0, first.size())
                        .mapToObj(index -> first.get(index)
                                .as(commonRole(branches, index))
                                .typed(commonFinerType(branches, index)))
                        .toList());
        return keepsDuplicates(union) ? all : Grouping.distinct(graph, all, union);
    }

    private static boolean keepsDuplicates(SqlNode node) {
        return Trees.operator(node).equals("UNION ALL");
    }

    private static String commonFinerType(List<Relation> branches, int column) {
        return branches.stream()
                .map(branch -> branch.columns().get(column).finerType())
                .reduce((one, other) -> one.equals(other) ? one : "")
                .orElseThrow();
    }

    private static Role commonRole(List<Relation> branches, int column) {
        return branches.stream()
                .map(branch -> branch.columns().get(column).role())
                .reduce((one, other) -> {
                    if (one == other) {
                        return one;
                    }
                    return one.isEventTime() && other.isEventTime() ? Role.EVENT_TIME : Role.PLAIN;
                })
                .orElseThrow();
    }
}
