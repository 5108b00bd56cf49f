package org.tideline.engine.expression;

import java.util.List;
import java.util.stream.Stream;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.text.Message;

/** The words of the expression language, for completion and highlighting. It does not load the parser. */
public final class Vocabulary {
    private static final List<String> SYNTAX = List.of(
            "AND",
            "OR",
            "NOT",
            "IS",
            "NULL",
            "TRUE",
            "FALSE",
            "UNKNOWN",
            "DISTINCT",
            "FROM",
            "IN",
            "BETWEEN",
            "SYMMETRIC",
            "LIKE",
            "SIMILAR",
            "TO",
            "ESCAPE",
            "CASE",
            "WHEN",
            "THEN",
            "ELSE",
            "END",
            "AS",
            "FOR",
            "PLACING",
            "BOTH",
            "LEADING",
            "TRAILING",
            "RETURNING",
            "DEFAULT",
            "ON",
            "EMPTY",
            "ERROR",
            "ROW",
            "INTERVAL",
            "YEAR",
            "QUARTER",
            "MONTH",
            "WEEK",
            "DAY",
            "HOUR",
            "MINUTE",
            "SECOND",
            "MILLISECOND",
            "EPOCH",
            Scope.ROW_TIME);

    private Vocabulary() {}

    /**
     * A built-in function.
     *
     * @param signature how a call is written, such as {@code ROUND(number [, digits])}
     * @param help one sentence
     */
    public record Entry(String name, String signature, Message help) {}

    /** Related functions are next to each other. */
    public static List<Entry> functions() {
        return Functions.all().stream()
                .map(function -> new Entry(
                        function.name(), function.signature().spell(function.name()), Functions.help(function)))
                .toList();
    }

    /** Keywords, units, type names and {@code rowtime}. Case does not matter in any of them. */
    public static List<String> keywords() {
        return Stream.concat(SYNTAX.stream(), TypeNames.ALL.stream()).toList();
    }
}
