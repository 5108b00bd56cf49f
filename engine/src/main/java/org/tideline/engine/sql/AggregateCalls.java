package org.tideline.engine.sql;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.aggregate.Aggregation;

/** Finds the calls that combine the rows of a group. */
final class AggregateCalls {
    private static final Set<String> ONLY_IN_FLINK = Set.of(
            "STDDEV",
            "STDDEV_POP",
            "STDDEV_SAMP",
            "VARIANCE",
            "VAR_POP",
            "VAR_SAMP",
            "COLLECT",
            "JSON_ARRAYAGG",
            "JSON_OBJECTAGG",
            "SINGLE_VALUE",
            "ANY_VALUE",
            "GROUPING",
            "GROUPING_ID",
            "GROUP_ID",
            "IGNORE NULLS",
            "RESPECT NULLS",
            "WITHIN GROUP");

    private AggregateCalls() {}

    /** The outermost ones, each with its FILTER. */
    static List<SqlNode> in(List<SqlNode> expressions) {
        return expressions.stream()
                .flatMap(node -> {
                    if (isOne(node)) {
                        return Stream.of(node);
                    }
                    List<SqlNode> parts = node.isA(SqlKind.QUERY) ? List.of() : Trees.children(node);
                    return in(node.getKind() == SqlKind.OVER ? parts.subList(1, parts.size()) : parts).stream();
                })
                .toList();
    }

    static boolean isOne(SqlNode node) {
        return node.getKind() == SqlKind.FILTER
                || Aggregation.functionNames().contains(Trees.operator(node))
                || ONLY_IN_FLINK.contains(Trees.operator(node));
    }

    static String function(SqlNode call) {
        return Trees.operator(
                call.getKind() == SqlKind.FILTER ? Trees.children(call).get(0) : call);
    }

    /** Its arguments, and the condition of its FILTER. */
    static List<SqlNode> operands(SqlNode call) {
        List<SqlNode> parts = Trees.children(call);
        return call.getKind() == SqlKind.FILTER
                ? Stream.concat(Trees.children(parts.get(0)).stream(), Stream.of(parts.get(1)))
                        .toList()
                : parts;
    }

    /** Refuses what no node would compute as Flink does. */
    static void check(SqlNode call, Resolver names) {
        SqlText text = names.graph().text();
        if (ONLY_IN_FLINK.contains(function(call))) {
            throw text.unsupported(call, function(call));
        }
        if (function(call).equals("ARRAY_AGG") && !leavesNullsOut(call, names)) {
            throw text.error(call, "arrayAgg.nulls");
        }
    }

    private static boolean leavesNullsOut(SqlNode call, Resolver names) {
        List<SqlNode> parts = Trees.children(call);
        return call.getKind() == SqlKind.FILTER
                && Trees.conjuncts(parts.get(1)).stream()
                        .anyMatch(condition -> condition.getKind() == SqlKind.IS_NOT_NULL
                                && Trees.children(parts.get(0)).stream()
                                        .map(names::meaning)
                                        .toList()
                                        .equals(List.of(names.meaning(
                                                Trees.children(condition).get(0)))));
    }
}
