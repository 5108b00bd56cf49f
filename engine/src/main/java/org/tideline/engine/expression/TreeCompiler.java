package org.tideline.engine.expression;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlFunction;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlSelectKeyword;
import org.apache.calcite.sql.fun.SqlCase;
import org.apache.calcite.sql.parser.SqlParserPos;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.function.BuiltIn;
import org.tideline.engine.expression.function.Call;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.function.Operators;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.expression.term.Logic;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;

/** Turns a tree from Flink's SQL parser into a type-checked expression. It knows nothing of where the tree came from. */
final class TreeCompiler {
    private final Scope scope;
    private final Function<SqlParserPos, Excerpt> text;
    private final Casts casts;

    /** @param text gives the characters at a position, for error messages */
    TreeCompiler(Scope scope, Function<SqlParserPos, Excerpt> text) {
        this.scope = scope;
        this.text = text;
        this.casts = Casts.in(scope.zone());
    }

    Expression expression(SqlNode tree) {
        return Compiled.of(term(tree, 0), casts, excerpt(tree));
    }

    AggregateCall aggregate(SqlNode tree) {
        if (tree instanceof SqlCall filtered && tree.getKind() == SqlKind.FILTER) {
            Excerpt place = excerpt(filtered.operand(1));
            Term condition = place.blame(() -> Logic.condition(term(filtered.operand(1), 0)));
            return aggregate(filtered.operand(0), Compiled.of(condition, casts, place));
        }
        return aggregate(tree, null);
    }

    private AggregateCall aggregate(SqlNode tree, @Nullable Expression filter) {
        if (!(tree instanceof SqlCall call)
                || !(call.getOperator() instanceof SqlFunction)
                || call.operandCount() == 0) {
            throw excerpt(tree).error("aggregate");
        }
        boolean star = !isDistinct(call) && call.operand(0) instanceof SqlIdentifier name && name.isStar();
        Expression argument = star ? null : expression(call.operand(0));
        List<@Nullable Object> options = call.getOperandList().stream()
                .skip(1)
                .<@Nullable Object>map(this::constant)
                .toList();
        return new AggregateCall(name(call), isDistinct(call), argument, options, filter);
    }

    /** Boxed as in a row, or null if it reads a field. */
    private @Nullable Object constant(SqlNode tree) {
        Term term = term(tree, 0);
        return term.isConstant() ? excerpt(tree).blame(() -> casts.stored(term)).constantValue() : null;
    }

    Term term(SqlNode node, int depth) {
        Excerpt place = excerpt(node);
        if (depth > Limits.DEEPEST_OPERATIONS) {
            throw place.error("limit.depth", Limits.DEEPEST_OPERATIONS);
        }
        if (node instanceof SqlIdentifier name) {
            return place.mark(() -> Names.resolve(String.join(".", SqlIdentifier.toStar(name.names)), scope, casts));
        }
        if (node instanceof SqlCase choice) {
            return place.blame(() -> choice(choice, depth));
        }
        if (node instanceof SqlCall call) {
            return call(call, place, depth);
        }
        return place.blame(() -> Literals.of(node, casts));
    }

    private Term choice(SqlCase choice, int depth) {
        List<Term> conditions = terms(choice.getWhenOperands(), depth);
        List<Term> results = terms(choice.getThenOperands(), depth);
        results.add(term(requireNonNull(choice.getElseOperand()), depth + 1));
        return Logic.choose(conditions, results, casts);
    }

    private Term call(SqlCall call, Excerpt place, int depth) {
        String name = name(call);
        if (call.isA(SqlKind.QUERY) || call.isA(EnumSet.of(SqlKind.OVER, SqlKind.FILTER))) {
            throw new ExpressionException(Functions.unsupported(name).message(), place.range(), null);
        }
        if (call.getOperator() instanceof SqlFunction) {
            BuiltIn function = nameOf(place, name).mark(() -> Functions.require(name));
            if (isDistinct(call)) {
                throw place.error("distinct", name);
            }
            List<Term> arguments = terms(call.getOperandList(), depth);
            return place.blame(() -> Functions.call(function, arguments, casts));
        }
        List<Term> operands = call.getKind() == SqlKind.DOT
                ? List.of(
                        term(call.operand(0), depth + 1),
                        Term.constant(
                                SqlType.STRING,
                                call.operand(1) instanceof SqlIdentifier field ? String.join(".", field.names) : null))
                : terms(call.getOperandList(), depth);
        return place.blame(() -> Operators.apply(new Call(name, operands, casts)));
    }

    /** A list, as after IN, gives its elements; a type gives what describes it. */
    private List<Term> terms(List<SqlNode> nodes, int depth) {
        List<Term> terms = new ArrayList<>();
        for (SqlNode node : nodes) {
            if (node instanceof SqlNodeList list) {
                terms.addAll(terms(list, depth));
            } else if (node instanceof SqlDataTypeSpec type) {
                terms.addAll(excerpt(type).mark(() -> TypeNames.describe(type.getTypeNameSpec())));
            } else if (node != null) {
                terms.add(term(node, depth + 1));
            }
        }
        return terms;
    }

    private Excerpt excerpt(SqlNode node) {
        return text.apply(node.getParserPosition());
    }

    private static Excerpt nameOf(Excerpt call, String name) {
        int start = call.range().start();
        return call.whole().regionMatches(true, start, name, 0, name.length())
                ? Excerpt.of(call.whole(), start, start + name.length())
                : call;
    }

    static String name(SqlCall call) {
        String name = String.join(".", call.getOperator().getNameAsId().names).toUpperCase(Locale.ROOT);
        // The parser renames the form with commas.
        return name.equals("TRANSLATE3") ? "TRANSLATE" : name;
    }

    static boolean isDistinct(SqlCall call) {
        SqlLiteral quantifier = call.getFunctionQuantifier();
        return quantifier != null && quantifier.getValue() == SqlSelectKeyword.DISTINCT;
    }
}
