package org.tideline.engine.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.calcite.sql.SqlCall;
import org.apache.calcite.sql.SqlDataTypeSpec;
import org.apache.calcite.sql.SqlIdentifier;
import org.apache.calcite.sql.SqlKind;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;

/**
 * A part of a valid expression with its type, for those who write it in another language.
 *
 * @param operator the name of a function or an operator in upper case, or one of the constants here
 * @param operands for CASE the conditions, then the results, then what stands after ELSE; a type after AS is left out
 * @param field what a {@link #FIELD} reads
 * @param value what it gives if it is constant, boxed as in a {@link Term}
 */
public record Syntax(
        String operator,
        List<Syntax> operands,
        SqlType type,
        Excerpt text,
        @Nullable FieldPath field,
        boolean isConstant,
        @Nullable Object value) {
    public static final String FIELD = "field";
    public static final String ROW_TIME = "rowtime";
    public static final String LITERAL = "literal";

    /**
     * One call such as {@code SUM(amount)}.
     *
     * @param arguments none for {@code *}
     */
    public record Aggregate(
            String function,
            boolean distinct,
            List<Syntax> arguments,
            @Nullable Syntax filter) {}

    public static Syntax of(String sql, Scope scope) {
        ParsedText parsed = ParsedText.parse(sql);
        return new Reader(parsed, scope).read(parsed.tree());
    }

    /** Reads this field. It stands in no text. */
    public static Syntax of(FieldPath field) {
        return new Syntax(FIELD, List.of(), SqlType.of(field.type()), Excerpt.all(""), field, false, null);
    }

    public static Aggregate ofAggregate(String sql, Scope scope) {
        ParsedText parsed = ParsedText.parse(sql);
        Reader reader = new Reader(parsed, scope);
        SqlCall whole = (SqlCall) parsed.tree();
        boolean filtered = whole.getKind() == SqlKind.FILTER;
        SqlCall call = filtered ? whole.operand(0) : whole;
        boolean star = call.operand(0) instanceof SqlIdentifier name && name.isStar();
        return new Aggregate(
                TreeCompiler.name(call),
                TreeCompiler.isDistinct(call),
                star ? List.of() : reader.readAll(call.getOperandList()),
                filtered ? reader.read(whole.operand(1)) : null);
    }

    public Syntax operand(int index) {
        return operands.get(index);
    }

    /** This and all below it. */
    public Stream<Syntax> parts() {
        return Stream.concat(Stream.of(this), operands.stream().flatMap(Syntax::parts));
    }

    private record Reader(ParsedText parsed, Scope scope) {
        Syntax read(SqlNode node) {
            Term term = new TreeCompiler(scope, parsed::locate).term(node, 0);
            FieldPath field = node instanceof SqlIdentifier name
                    ? FieldPath.find(scope.schema(), String.join(".", name.names))
                            .orElse(null)
                    : null;
            return new Syntax(
                    field == null ? operatorOf(node, term) : FIELD,
                    operandsOf(node),
                    term.type(),
                    parsed.locate(node.getParserPosition()),
                    field,
                    term.isConstant(),
                    term.isConstant() ? term.constantValue() : null);
        }

        List<Syntax> readAll(List<SqlNode> nodes) {
            List<Syntax> parts = new ArrayList<>();
            for (SqlNode node : nodes) {
                if (node instanceof SqlNodeList list) {
                    parts.addAll(readAll(list));
                } else if (node != null && !(node instanceof SqlDataTypeSpec)) {
                    parts.add(read(node));
                }
            }
            return parts;
        }

        private static String operatorOf(SqlNode node, Term term) {
            if (node instanceof SqlCall call) {
                return TreeCompiler.name(call);
            }
            return term.isConstant() ? LITERAL : ROW_TIME;
        }

        private List<Syntax> operandsOf(SqlNode node) {
            if (!(node instanceof SqlCall call)) {
                return List.of();
            }
            return call.getKind() == SqlKind.DOT
                    ? List.of(read(call.operand(0)), member(call.operand(1)))
                    : readAll(call.getOperandList());
        }

        private Syntax member(SqlIdentifier name) {
            Excerpt text = parsed.locate(name.getParserPosition());
            return new Syntax(LITERAL, List.of(), SqlType.KEYWORD, text, null, true, String.join(".", name.names));
        }
    }
}
