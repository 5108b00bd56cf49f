package org.tideline.codegen.sql;

import java.math.BigDecimal;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.time.DurationFormatUtils;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.syntax.Amount;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Type;
import org.tideline.engine.sql.Spelling;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;

/** Users' names and text, types and durations, as Flink SQL. */
final class SqlSpelling {
    private static final Texts TEXTS = Texts.of(SqlSpelling.class);
    private static final Pattern PLAIN = Pattern.compile("(?!(?i:pi|proctime)$)[A-Za-z_]\\w*");
    private static final Pattern POSSIBLE = Pattern.compile("(?!\\s*$)\\P{Cc}{1,256}");
    private static final int LINE = 48;

    private SqlSpelling() {}

    static String name(String name) {
        if (!POSSIBLE.matcher(name).matches()) {
            throw new Inexpressible(TEXTS.message("name.impossible", Hints.excerpt(name)));
        }
        return PLAIN.matcher(name).matches() ? Spelling.inQuery(name) : Spelling.quoted(name);
    }

    static String string(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    static String type(Type type) {
        if (type instanceof Type.ArrayOf array) {
            return "ARRAY<" + type(array.element()) + ">";
        }
        if (type instanceof Type.RowOf row) {
            return row.schema().fields().stream()
                    .map(SqlSpelling::column)
                    .collect(Collectors.joining(", ", "ROW<", ">"));
        }
        return type == Type.Scalar.TIMESTAMP ? "TIMESTAMP(3)" : type.toString();
    }

    static String column(Field field) {
        return name(field.name()) + " " + type(field.type());
    }

    /** Flink takes two digits of a unit unless it is told of three, and never more. */
    static String interval(long millis) {
        Amount amount = Amount.of(millis);
        boolean fraction = amount.unit() == ChronoUnit.MILLIS;
        long count = Math.abs(fraction ? millis / 1000 : amount.count());
        if (count < 1000) {
            return "INTERVAL '%s' %s%s"
                    .formatted(
                            fraction
                                    ? BigDecimal.valueOf(millis, 3)
                                            .stripTrailingZeros()
                                            .toPlainString()
                                    : amount.count(),
                            fraction ? "SECOND" : StringUtils.chop(amount.unit().name()),
                            count < 100 ? "" : "(3)");
        }
        if (Duration.ofMillis(millis).abs().toDays() >= 1000) {
            throw new Inexpressible(TEXTS.message("interval.tooLong", Durations.format(millis)));
        }
        return "INTERVAL '%s%s' DAY(3) TO SECOND"
                .formatted(
                        millis < 0 ? "-" : "", DurationFormatUtils.formatDuration(Math.abs(millis), "d HH:mm:ss.SSS"));
    }

    /** A clause with its list, in lines that fit beside the canvas. */
    static String clause(String keyword, List<String> items) {
        StringBuilder clause = new StringBuilder(keyword);
        for (int index = 0; index < items.size(); index++) {
            int column = clause.length() - clause.lastIndexOf("\n") - 1;
            clause.append(column + items.get(index).length() < LINE ? " " : "\n  ")
                    .append(items.get(index))
                    .append(index + 1 < items.size() ? "," : "");
        }
        return clause.toString();
    }
}
