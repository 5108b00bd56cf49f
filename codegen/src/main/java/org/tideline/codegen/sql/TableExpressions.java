package org.tideline.codegen.sql;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.expression.term.SqlType;

/** The commonest expressions in the Table API's own words. */
final class TableExpressions {
    private static final Map<String, String> METHODS = Map.ofEntries(
            Map.entry("=", "isEqual"),
            Map.entry("<>", "isNotEqual"),
            Map.entry("<", "isLess"),
            Map.entry("<=", "isLessOrEqual"),
            Map.entry(">", "isGreater"),
            Map.entry(">=", "isGreaterOrEqual"),
            Map.entry("AND", "and"),
            Map.entry("OR", "or"),
            Map.entry("NOT", "not"),
            Map.entry("IS NULL", "isNull"),
            Map.entry("IS NOT NULL", "isNotNull"),
            Map.entry("+", "plus"),
            Map.entry("-", "minus"),
            Map.entry("*", "times"),
            Map.entry("/", "dividedBy"),
            Map.entry("BETWEEN ASYMMETRIC", "between"),
            Map.entry("UPPER", "upperCase"),
            Map.entry("LOWER", "lowerCase"),
            Map.entry("ABS", "abs"),
            Map.entry("CHAR_LENGTH", "charLength"));

    private TableExpressions() {}

    /** Nothing if any part has no such words here. */
    static Optional<String> of(Syntax syntax, Phrases phrases) {
        if (syntax.field() != null) {
            return Optional.of(phrases.of(syntax).api());
        }
        if (syntax.isConstant()) {
            return literal(syntax).map(text -> "lit(" + text + ")");
        }
        String method = METHODS.get(syntax.operator());
        boolean signs = syntax.type().isNumber()
                && syntax.operands().size() == 1
                && syntax.operator().length() == 1;
        if (method == null
                || signs
                || syntax.operands().stream().anyMatch(operand -> operand.type().isTime())) {
            return Optional.empty();
        }
        List<String> others = syntax.operands().stream()
                .skip(1)
                .flatMap(operand -> (operand.isConstant() ? literal(operand) : of(operand, phrases)).stream())
                .toList();
        return of(syntax.operand(0), phrases)
                .filter(first -> others.size() == syntax.operands().size() - 1)
                .map(first -> first + "." + method + "(" + String.join(", ", others) + ")");
    }

    private static Optional<String> literal(Syntax constant) {
        return Optional.ofNullable(constant.value()).map(value -> switch (constant.type()
                .kind()) {
            case STRING -> JavaText.string((String) value);
            case BOOLEAN -> value.toString();
            case INTEGER -> value + (constant.type().equals(SqlType.BIGINT) ? "L" : "");
            default -> null;
        });
    }
}
