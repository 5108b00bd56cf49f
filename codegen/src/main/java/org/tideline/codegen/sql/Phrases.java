package org.tideline.codegen.sql;

import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.TextRange;
import org.tideline.engine.text.Texts;

/**
 * Writes expressions. The SQL is the user's own text, with its names spelled as Flink needs them.
 *
 * @param columns what each top-level field is called here
 */
record Phrases(Schema schema, Function<String, Phrase> columns, Supplier<Phrase> rowTime, ZoneId zone) {
    private static final Texts TEXTS = Texts.of(Phrases.class);
    private static final Pattern COMMENT_OR_QUOTED =
            Pattern.compile("((?:'[^']*+')++|`[^`]*+`)|--.*+|/\\*(?s:.*?)\\*/");
    private static final Pattern LONG_INTERVAL = Pattern.compile(
            "(?i)(INTERVAL\\s*+[-+]?'[-+]?\\d{3}'\\s*+(?:SECOND|MINUTE|HOUR|DAY|MONTH))\\b(?!\\s*+\\()");

    /** Flink wants an INT for their positions and lengths, and every whole field is a BIGINT. */
    private static final Set<String> WANTING_INTS = Set.of(
            "SUBSTRING",
            "SUBSTR",
            "LEFT",
            "RIGHT",
            "LPAD",
            "RPAD",
            "REPEAT",
            "SPLIT_INDEX",
            "OVERLAY",
            "LOCATE",
            "POSITION",
            "ROUND",
            "TRUNCATE",
            "REGEXP_EXTRACT",
            "REGEXP_EXTRACT_ALL",
            "ITEM",
            "ARRAY_SLICE",
            "TIMESTAMPADD");

    private static final Set<String> SAME_IN_ANY_ZONE = Set.of(
            Syntax.FIELD,
            Syntax.ROW_TIME,
            "CASE",
            "IF",
            "COALESCE",
            "IFNULL",
            "NULLIF",
            "GREATEST",
            "LEAST",
            "TIMESTAMPDIFF",
            "ITEM",
            "DOT",
            "ARRAY",
            "ROW",
            "+",
            "-");

    private record Edit(int start, int end, String text) {}

    Phrase of(Syntax syntax) {
        FieldPath field = syntax.field();
        if (field != null) {
            return of(field);
        }
        if (syntax.operator().equals(Syntax.ROW_TIME)) {
            return rowTime.get();
        }
        requireNoZone(syntax, zone);
        String sql = sqlOf(syntax);
        return TableExpressions.of(syntax, this)
                .map(api -> new Phrase(sql, api))
                .orElseGet(() -> Phrase.ofSql(sql));
    }

    Phrase of(FieldPath field) {
        Phrase phrase = columns.apply(schema.field(field.index()).name());
        for (String name : field.nested()) {
            phrase = phrase.member(name);
        }
        return phrase;
    }

    /** As a field of this type holds it. */
    Phrase stored(Syntax syntax, Type field) {
        boolean plain = syntax.type().equals(SqlType.of(field))
                && !(syntax.isConstant() && field == Type.Scalar.STRING)
                && syntax.parts()
                        .noneMatch(part -> part.operator().equals("TO_TIMESTAMP_LTZ")
                                || part.operator().equals("ARRAY"));
        return plain ? of(syntax) : of(syntax).cast(field);
    }

    /** With the precisions of intervals, and with no line break in a literal, where an indent would change it. */
    static String mended(String sql) {
        return COMMENT_OR_QUOTED
                .matcher(LONG_INTERVAL.matcher(sql).replaceAll("$1(3)"))
                .replaceAll(found -> {
                    String text = found.group();
                    return Matcher.quoteReplacement(
                            text.startsWith("'") && StringUtils.containsAny(text, '\n', '\r')
                                    ? "U&"
                                            + text.replace("\\", "\\\\")
                                                    .replace("\n", "\\000A")
                                                    .replace("\r", "\\000D")
                                    : text);
                });
    }

    /** The script's times are in UTC, as windows need. So it cannot ask for the hour or the day in another zone. */
    static void requireNoZone(Syntax syntax, ZoneId zone) {
        if (!zone.normalized().equals(ZoneOffset.UTC)) {
            syntax.parts().filter(Phrases::readsTheZone).findFirst().ifPresent(part -> {
                throw new Inexpressible(
                        TEXTS.message("zone.needed", Hints.excerpt(part.text().text()), zone.getId()));
            });
        }
    }

    private static boolean readsTheZone(Syntax part) {
        List<SqlType> operands = part.operands().stream().map(Syntax::type).toList();
        boolean ofTimes = part.type().isTime() || operands.stream().anyMatch(SqlType::isTime);
        if (part.type().equals(SqlType.BOOLEAN)) {
            return ofTimes && operands.contains(SqlType.STRING);
        }
        boolean inMonths = operands.contains(SqlType.MONTHS)
                || part.operands().stream()
                        .anyMatch(unit -> String.valueOf(unit.value()).matches("MONTH|QUARTER|YEAR"));
        return part.operator().contains("UNIX")
                || (ofTimes && (inMonths || !SAME_IN_ANY_ZONE.contains(part.operator())));
    }

    private String sqlOf(Syntax syntax) {
        TextRange whole = rangeOf(syntax);
        StringBuilder text = new StringBuilder(syntax.text().whole().substring(0, whole.end()));
        syntax.parts()
                .flatMap(this::editsOf)
                .distinct()
                .sorted(Comparator.comparingInt(Edit::start)
                        .thenComparingInt(Edit::end)
                        .reversed())
                .forEach(edit -> text.replace(edit.start, edit.end, edit.text));
        return mended(COMMENT_OR_QUOTED
                .matcher(text.substring(whole.start()))
                .replaceAll(found -> found.group(1) == null ? " " : "$1")
                .strip());
    }

    private Stream<Edit> editsOf(Syntax part) {
        if (part.field() != null || part.operator().equals(Syntax.ROW_TIME)) {
            return Stream.of(replacing(part, of(part).sql()));
        }
        if (part.operator().equals("DOT")) {
            return Stream.of(replacing(
                    part.operand(1),
                    SqlSpelling.name(String.valueOf(part.operand(1).value()))));
        }
        return part.operands().stream()
                .skip(1)
                .filter(operand ->
                        WANTING_INTS.contains(part.operator()) && operand.type().equals(SqlType.BIGINT))
                .map(Phrases::rangeOf)
                .flatMap(range -> Stream.of(
                        new Edit(range.start(), range.start(), "CAST("),
                        new Edit(range.end(), range.end(), " AS INT)")));
    }

    /** Next to a word, as in NOT`a`, a name that loses its back-ticks would run into it. */
    private static Edit replacing(Syntax name, String text) {
        TextRange range = name.text().range();
        String whole = " " + name.text().whole() + " ";
        return new Edit(
                range.start(),
                range.end(),
                (Character.isLetterOrDigit(whole.charAt(range.start())) ? " " : "")
                        + text
                        + (Character.isLetterOrDigit(whole.charAt(range.end() + 1)) ? " " : ""));
    }

    /** The parser's own position of a part may leave out some of its operands. */
    private static TextRange rangeOf(Syntax syntax) {
        List<TextRange> ranges = syntax.parts()
                .filter(part -> part.type().kind() != SqlType.Kind.KEYWORD
                        && !part.text().text().equals(part.text().whole()))
                .map(part -> part.text().range())
                .collect(Collectors.toCollection(ArrayList::new));
        ranges.add(syntax.text().range());
        return new TextRange(
                ranges.stream().mapToInt(TextRange::start).min().orElseThrow(),
                ranges.stream().mapToInt(TextRange::end).max().orElseThrow());
    }
}
