package org.tideline.engine.expression;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.tideline.engine.text.TextRange;

/**
 * Finds the words that stand where a value belongs. Quoting them for the parser lets a field be called {@code user},
 * {@code value} or {@code day}, while the DAY of {@code EXTRACT(DAY FROM day)} stays a keyword.
 */
final class BareNames {
    private static final Set<String> NEVER_NAMES =
            Set.of("NULL", "TRUE", "FALSE", "UNKNOWN", "NOT", "DISTINCT", "SYMMETRIC", "ASYMMETRIC");
    private static final Set<String> BEFORE_VALUE = Set.of(
            "AND",
            "OR",
            "CASE",
            "WHEN",
            "THEN",
            "ELSE",
            "IN",
            "LIKE",
            "INTERVAL",
            "BETWEEN",
            "SYMMETRIC",
            "ASYMMETRIC",
            "FROM",
            "FOR",
            "ESCAPE",
            "PLACING",
            "LEADING",
            "TRAILING",
            "BOTH",
            "DEFAULT",
            "WHERE");
    private static final Set<String> AFTER_VALUE = Set.of(
            "AND", "OR", "NOT", "IS", "IN", "LIKE", "SIMILAR", "BETWEEN", "WHEN", "THEN", "ELSE", "END", "AS", "FROM",
            "FOR", "TO", "ESCAPE", "PLACING");
    private static final Set<String> KEYWORD_FIRST = Set.of("EXTRACT", "TIMESTAMPADD", "TIMESTAMPDIFF", "FILTER");
    private static final Set<String> SIDES = Set.of("BOTH", "LEADING", "TRAILING");

    private final List<Excerpt> tokens;
    private final List<TextRange> names = new ArrayList<>();
    private boolean valueExpected = true;

    BareNames(List<Excerpt> tokens) {
        this.tokens = tokens;
        find();
    }

    List<TextRange> names() {
        return names;
    }

    /** Whether the text stops where a value should follow. */
    boolean endsEarly() {
        return valueExpected;
    }

    private void find() {
        for (int index = 0; index < tokens.size(); index++) {
            if (isWord(index) && (at(index - 1).equals(".") || (valueExpected && isName(index)))) {
                names.add(tokens.get(index).range());
                valueExpected = false;
            } else if (!at(index).equals("NOT") && !at(index).equals("DISTINCT")) {
                valueExpected = leadsToValue(index);
            }
        }
    }

    private boolean isName(int index) {
        String word = at(index);
        String next = at(index + 1);
        boolean keyword = NEVER_NAMES.contains(word)
                || (word.equals("CASE") && Set.of("WHEN", "-", "+").contains(next))
                || (word.equals("WHEN") && at(index - 1).equals("CASE"))
                || ((word.equals("ARRAY") || word.equals("MAP")) && next.equals("["))
                || (word.equals("INTERVAL")
                        && (next.equals("-") || next.equals("+"))
                        && at(index + 2).startsWith("'"))
                || (at(index - 1).equals("<") && at(index - 2).equals("ARRAY"))
                || (at(index - 1).equals("(") && KEYWORD_FIRST.contains(at(index - 2)))
                || (at(index - 2).equals("TRIM") && SIDES.contains(word) && next.equals("FROM"));
        return !keyword && (next.isEmpty() || AFTER_VALUE.contains(next) || (isSign(index + 1) && !next.equals("(")));
    }

    private boolean leadsToValue(int index) {
        String token = at(index);
        if (isSign(index)) {
            return !token.equals(")") && !token.equals("]");
        }
        return token.equals("TO") ? at(index - 1).equals("SIMILAR") : BEFORE_VALUE.contains(token);
    }

    private boolean isWord(int index) {
        int first = at(index).codePointAt(0);
        return Character.isLetter(first) || first == '_' || first == '$';
    }

    private boolean isSign(int index) {
        return "()[],.+-*/%<>=!|".contains(at(index));
    }

    private String at(int index) {
        return index < 0 || index >= tokens.size()
                ? ""
                : tokens.get(index).text().toUpperCase(Locale.ROOT);
    }
}
