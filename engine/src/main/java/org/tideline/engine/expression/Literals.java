package org.tideline.engine.expression;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.Locale;
import org.apache.calcite.rel.type.RelDataType;
import org.apache.calcite.sql.SqlIntervalLiteral;
import org.apache.calcite.sql.SqlIntervalQualifier;
import org.apache.calcite.sql.SqlLiteral;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNumericLiteral;
import org.apache.calcite.sql.SqlUnknownLiteral;
import org.apache.calcite.sql.parser.SqlParserUtil;
import org.apache.commons.lang3.StringUtils;
import org.tideline.engine.expression.function.Functions;
import org.tideline.engine.expression.function.TimeUnits;
import org.tideline.engine.expression.term.Arithmetic;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** The values that are written out in an expression, and the keywords among a function's arguments. */
final class Literals {
    private static final Texts TEXTS = Texts.of(Literals.class);

    /** Flink wants SECOND(3) for 100 seconds; here any count will do. */
    private static final int INTERVAL_DIGITS = 9;

    private Literals() {}

    static Term of(SqlNode node, Casts casts) {
        if (node instanceof SqlIntervalQualifier unit) {
            String name = unit.timeFrameName != null
                    ? unit.timeFrameName
                    : unit.getStartUnit().name();
            return Term.constant(SqlType.KEYWORD, name.toUpperCase(Locale.ROOT).replace("SQL_TSI_", ""));
        }
        if (node instanceof SqlNumericLiteral number) {
            return number(number);
        }
        if (node instanceof SqlUnknownLiteral time) {
            return time(time.tag, time.getValue(), casts);
        }
        if (node instanceof SqlIntervalLiteral interval) {
            return interval(interval.getValueAs(SqlIntervalLiteral.IntervalValue.class), casts);
        }
        if (!(node instanceof SqlLiteral literal)) {
            throw Functions.unsupported(node.getKind().name());
        }
        return switch (literal.getTypeName()) {
            case CHAR -> Term.constant(SqlType.STRING, literal.getValueAs(String.class));
            case BOOLEAN -> Term.constant(SqlType.BOOLEAN, literal.getValue());
            case NULL -> Term.constant(SqlType.NULL, null);
            case SYMBOL -> Term.constant(SqlType.KEYWORD, ((Enum<?>) requireNonNull(literal.getValue())).name());
            default -> throw Functions.unsupported(literal.getTypeName().name());
        };
    }

    private static Term number(SqlNumericLiteral literal) {
        BigDecimal value = literal.getValueAs(BigDecimal.class);
        if (!literal.isExact() && Double.isFinite(value.doubleValue())) {
            return Term.constant(SqlType.DOUBLE, value.doubleValue());
        }
        if (!literal.isExact() || requireNonNull(literal.getPrec()) > SqlType.MOST_DIGITS) {
            throw TEXTS.error("literal.number");
        }
        if (!literal.isInteger()) {
            return Term.constant(SqlType.decimal(requireNonNull(literal.getPrec()), value.scale()), value);
        }
        int bits = value.toBigInteger().bitLength();
        if (bits >= Long.SIZE) {
            throw TEXTS.error("literal.number");
        }
        return Term.constant(bits < Integer.SIZE ? SqlType.INT : SqlType.BIGINT, value.longValue());
    }

    private static Term time(String tag, String text, Casts casts) {
        if (!tag.equals("DATE") && !tag.startsWith("TIMESTAMP")) {
            throw Functions.unsupported(tag);
        }
        SqlType type = tag.equals("DATE")
                ? SqlType.DATE
                : SqlType.timestamp(
                        Math.min(9, StringUtils.substringAfter(text, '.').length()));
        Instant time = type.kind() == Kind.DATE
                ? casts.calendar().readDate(text)
                : casts.calendar().readTimestamp(text);
        if (time == null || casts.calendar().readDate(text) == null) {
            throw TEXTS.error("literal.time");
        }
        return Term.constant(type, time);
    }

    private static Term interval(SqlIntervalLiteral.IntervalValue value, Casts casts) {
        SqlIntervalQualifier unit = value.getIntervalQualifier();
        String text = value.getIntervalLiteral();
        Term amount;
        if (unit.isSingleDatetimeField() && text.matches("[+-]?\\d{1,18}")) {
            Term count = Term.constant(SqlType.BIGINT, Long.parseLong(text));
            amount = TimeUnits.interval(count, unit.getStartUnit().name(), casts);
        } else {
            amount = compound(text, unit);
        }
        return value.getSign() < 0 ? Arithmetic.negate(amount, casts) : amount;
    }

    private static Term compound(String text, SqlIntervalQualifier unit) {
        SqlIntervalQualifier wide = new SqlIntervalQualifier(
                unit.getStartUnit(),
                INTERVAL_DIGITS,
                unit.getEndUnit(),
                RelDataType.PRECISION_NOT_SPECIFIED,
                unit.getParserPosition());
        try {
            return unit.isYearMonth()
                    ? Term.constant(SqlType.MONTHS, SqlParserUtil.intervalToMonths(text, wide))
                    : Term.constant(SqlType.MILLISECONDS, SqlParserUtil.intervalToMillis(text, wide));
        } catch (RuntimeException e) {
            throw new TidelineException(TEXTS.message("literal.interval"), e);
        }
    }
}
