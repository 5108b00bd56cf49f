package org.tideline.engine.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.fun.SqlCase;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.ExpressionException;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Hints;

/**
 * Says which columns the names in a clause mean, and writes its expressions over the fields that hold them.
 *
 * @param computed the index of the column, if any, that already holds the value of a part of an expression, such as an aggregate
 */
record Resolver(Graph graph, Relation relation, Function<SqlNode, OptionalInt> computed) {
    /** The hidden column that {@code PROCTIME()} reads. */
    static final String CLOCK = "PROCTIME()";

    Resolver(Graph graph, Relation relation) {
        this(graph, relation, node -> OptionalInt.empty());
    }

    /** A column, and the names to follow inside its value. */
    private record Reference(Column column, List<String> nested) {
        String sql() {
            String path = Stream.concat(Stream.of(column.field()), nested.stream())
                    .map(Spelling::inExpression)
                    .collect(Collectors.joining("."));
            return column.finerType().isEmpty() ? path : "CAST(" + path + " AS " + column.finerType() + ")";
        }
    }

    /** The same names for the rows of a later step. */
    Resolver at(Relation later) {
        return new Resolver(graph, later, computed);
    }

    /** The column that this expression is, if it computes nothing. */
    Optional<Column> column(SqlNode node) {
        return reference(node).filter(found -> found.nested.isEmpty()).map(Reference::column);
    }

    Role role(SqlNode node) {
        return column(node).map(Column::role).orElse(Role.PLAIN);
    }

    void requireKnown(SqlNode expression) {
        rewrite(expression);
    }

    /** All that an expression reads. Names that mean nothing here are left out. */
    List<Column> columnsIn(SqlNode node) {
        return Trees.all(node)
                .flatMap(part -> reference(part).stream())
                .map(Reference::column)
                .toList();
    }

    boolean knowsAllIn(SqlNode node) {
        return Trees.all(node)
                .allMatch(part ->
                        !(part instanceof SqlIdentifier) || reference(part).isPresent());
    }

    /** Equal for two expressions that compute the same from the same columns, however they are spelled. */
    Object meaning(SqlNode node) {
        Optional<Reference> reference = reference(node);
        if (reference.isPresent()) {
            return reference.get();
        }
        List<Object> parts =
                new ArrayList<>(Trees.children(node).stream().map(this::meaning).toList());
        if (node instanceof SqlCall call) {
            parts.add(Trees.operator(call) + " " + call.getFunctionQuantifier());
        } else if (!(node instanceof SqlNodeList)) {
            parts.add(
                    node instanceof SqlLiteral literal && literal.getValue() instanceof Enum<?> word
                            ? word
                            : graph.text().text(node));
        }
        return parts;
    }

    /** The expression for a node's property. Its faults are found here, where their place is known. */
    String sql(SqlNode node) {
        Rewrite rewrite = rewrite(node);
        rewrite.check(sql -> Expressions.compile(sql, scope()));
        return rewrite.text();
    }

    Type type(SqlNode node) {
        return rewrite(node).check(sql -> Expressions.compile(sql, scope())).type();
    }

    /** See {@link Column#finerType}. */
    String finerType(SqlNode node) {
        SqlType type = rewrite(node).check(sql -> Expressions.typeOf(sql, scope()));
        return type.kind() == SqlType.Kind.DATE || type.kind() == SqlType.Kind.DECIMAL ? type.toString() : "";
    }

    String aggregateSql(SqlNode call) {
        Rewrite rewrite = new Rewrite(graph.text(), graph.text().range(call));
        AggregateCalls.operands(call).forEach(operand -> replaceNames(operand, rewrite));
        rewrite.check(sql -> Expressions.compileAggregate(sql, scope()));
        PropertyTree alone = PropertyTree.EMPTY.with(Aggregation.AGGREGATES.path(), Map.of("", rewrite.text()));
        graph.text().blame(call, () -> new Aggregation(new Arguments(alone), scope(), false));
        return rewrite.text();
    }

    ExpressionException unknown(SqlIdentifier name) {
        List<String> known = relation.visible().stream()
                .map(column -> name.isSimple() || column.table().isEmpty()
                        ? column.name()
                        : column.table() + "." + column.name())
                .distinct()
                .toList();
        return graph.text()
                .error(name, "column.unknown", Hints.excerpt(Trees.name(name)), Hints.nearest(Trees.name(name), known));
    }

    private Scope scope() {
        return graph.steps().scopeOf(relation.port());
    }

    private Rewrite rewrite(SqlNode node) {
        Rewrite rewrite = new Rewrite(graph.text(), graph.text().range(node));
        replaceNames(node, rewrite);
        return rewrite;
    }

    private void replaceNames(SqlNode node, Rewrite rewrite) {
        Optional<Reference> reference = reference(node);
        if (reference.isPresent()) {
            rewrite.replace(node, reference.get().sql());
        } else if (node instanceof SqlIdentifier name) {
            if (!name.isStar() && !Functions.needsNoBrackets(Trees.name(name).toUpperCase(Locale.ROOT))) {
                throw unknown(name);
            }
        } else if (node.isA(SqlKind.QUERY) || node.getKind() == SqlKind.OVER) {
            throw graph.text().error(node, node.getKind() == SqlKind.OVER ? "over.misplaced" : "subquery.inExpression");
        } else if (computesOverGroups(node)) {
            throw graph.text().error(node, "aggregate.misplaced", graph.text().quote(node));
        } else {
            operands(node).forEach(operand -> replaceNames(operand, rewrite));
        }
    }

    private static boolean computesOverGroups(SqlNode node) {
        return AggregateCalls.isOne(node)
                || Trees.operator(node).matches("(TUMBLE|HOP|SESSION)(_START|_END|_ROWTIME)?");
    }

    /** The parts that are expressions in the text. For {@code CASE x WHEN 1}, the parser makes up {@code x = 1}. */
    private static List<SqlNode> operands(SqlNode node) {
        if (node.getKind() == SqlKind.DOT) {
            return Trees.children(node).subList(0, 1);
        }
        if (!(node instanceof SqlCase)) {
            return Trees.children(node);
        }
        Predicate<SqlNode> madeUp =
                part -> part instanceof SqlNodeList || part.getParserPosition().equals(node.getParserPosition());
        return Trees.operandsOfChain(node, madeUp);
    }

    private Optional<Reference> reference(SqlNode node) {
        OptionalInt ready = computed.apply(node);
        if (ready.isPresent()) {
            return Optional.of(new Reference(relation.columns().get(ready.getAsInt()), List.of()));
        }
        if (Trees.operator(node).equals("PROCTIME")) {
            return among(relation.columns(), List.of(CLOCK), node);
        }
        if (!(node instanceof SqlIdentifier name) || name.isStar()) {
            return Optional.empty();
        }
        List<String> parts = name.names;
        List<Column> ofTable =
                name.isSimple() ? List.of() : Spelling.matching(parts.get(0), relation.columns(), Column::table);
        return among(ofTable, parts.subList(1, parts.size()), node).or(() -> among(relation.columns(), parts, node));
    }

    /** A column's own name may hold dots, so the longest name is tried first. */
    private Optional<Reference> among(List<Column> columns, List<String> parts, SqlNode place) {
        for (int length = parts.size(); length > 0; length--) {
            String name = String.join(".", parts.subList(0, length));
            List<Column> found = Spelling.matching(name, columns, Column::name);
            if (found.size() > 1) {
                throw graph.text().error(place, "column.ambiguous", Hints.excerpt(name));
            }
            if (found.size() == 1) {
                return Optional.of(new Reference(found.get(0), parts.subList(length, parts.size())));
            }
        }
        return Optional.empty();
    }
}
