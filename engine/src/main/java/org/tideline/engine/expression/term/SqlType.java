package org.tideline.engine.expression.term;

import java.util.Map;
import java.util.Optional;
import org.tideline.engine.data.Type;
import org.tideline.engine.text.Texts;

/**
 * A type as Flink sees it inside an expression. It is finer than the types of fields, because INT overflows sooner
 * than BIGINT, DECIMAL is exact and a TIMESTAMP's precision shows in its text.
 *
 * @param precision the digits of an exact number, or of a timestamp's fraction
 * @param carrier the type of a field that holds such a value
 */
public record SqlType(Kind kind, int precision, int scale, Type carrier) {
    public static final int MOST_DIGITS = 38;

    public static final SqlType TINYINT = new SqlType(Kind.INTEGER, 3, 0, Type.Scalar.BIGINT);
    public static final SqlType SMALLINT = new SqlType(Kind.INTEGER, 5, 0, Type.Scalar.BIGINT);
    public static final SqlType INT = new SqlType(Kind.INTEGER, 10, 0, Type.Scalar.BIGINT);
    public static final SqlType BIGINT = new SqlType(Kind.INTEGER, 19, 0, Type.Scalar.BIGINT);
    public static final SqlType DOUBLE = plain(Kind.DOUBLE, Type.Scalar.DOUBLE);
    public static final SqlType BOOLEAN = plain(Kind.BOOLEAN, Type.Scalar.BOOLEAN);
    public static final SqlType STRING = plain(Kind.STRING, Type.Scalar.STRING);
    public static final SqlType TIMESTAMP = timestamp(3);
    public static final SqlType DATE = plain(Kind.DATE, Type.Scalar.TIMESTAMP);
    public static final SqlType MILLISECONDS = plain(Kind.MILLISECONDS, Type.Scalar.BIGINT);
    public static final SqlType MONTHS = plain(Kind.MONTHS, Type.Scalar.BIGINT);
    public static final SqlType NULL = plain(Kind.NULL, Type.Scalar.STRING);
    public static final SqlType KEYWORD = plain(Kind.KEYWORD, Type.Scalar.STRING);

    private static final Texts TEXTS = Texts.of(SqlType.class);

    /** A family of types. */
    public enum Kind {
        INTEGER,
        /** Held as a {@code BigDecimal} of the type's scale. */
        DECIMAL,
        DOUBLE,
        BOOLEAN,
        STRING,
        TIMESTAMP,
        /** Held as the start of the day in the pipeline's time zone. */
        DATE,
        /** An interval of days or less. */
        MILLISECONDS,
        /** An interval of months or years. */
        MONTHS,
        ARRAY,
        ROW,
        /** A bare NULL, which takes the type of its neighbours. */
        NULL,
        /** A word of a function's own syntax, such as HOUR or LEADING. */
        KEYWORD
    }

    public static SqlType of(Type type) {
        if (!(type instanceof Type.Scalar scalar)) {
            return plain(type instanceof Type.ArrayOf ? Kind.ARRAY : Kind.ROW, type);
        }
        return switch (scalar) {
            case BIGINT -> BIGINT;
            case DOUBLE -> DOUBLE;
            case BOOLEAN -> BOOLEAN;
            case STRING -> STRING;
            case TIMESTAMP -> TIMESTAMP;
        };
    }

    public static SqlType decimal(int precision, int scale) {
        return new SqlType(Kind.DECIMAL, Math.min(precision, MOST_DIGITS), scale, Type.Scalar.DOUBLE);
    }

    public static SqlType timestamp(int precision) {
        return new SqlType(Kind.TIMESTAMP, precision, 0, Type.Scalar.TIMESTAMP);
    }

    private static SqlType plain(Kind kind, Type carrier) {
        return new SqlType(kind, 0, 0, carrier);
    }

    public boolean isExact() {
        return kind == Kind.INTEGER || kind == Kind.DECIMAL;
    }

    public boolean isNumber() {
        return isExact() || kind == Kind.DOUBLE;
    }

    public boolean isTime() {
        return kind == Kind.TIMESTAMP || kind == Kind.DATE;
    }

    public boolean isInterval() {
        return kind == Kind.MILLISECONDS || kind == Kind.MONTHS;
    }

    public boolean isNested() {
        return kind == Kind.ARRAY || kind == Kind.ROW;
    }

    public boolean isWord() {
        return kind != Kind.DECIMAL && carrier.isWord();
    }

    /** The type that this one becomes in a field, an array or a row. */
    public SqlType stored() {
        if (isInterval() || kind == Kind.NULL) {
            throw TEXTS.error(isInterval() ? "stored.interval" : "stored.null");
        }
        return of(carrier);
    }

    public SqlType array() {
        return of(new Type.ArrayOf(stored().carrier));
    }

    public SqlType element() {
        return of(((Type.ArrayOf) carrier).element());
    }

    /** How many of a word's high bits an integer of this type leaves unused. */
    public int spareBits() {
        return switch (precision) {
            case 3 -> Long.SIZE - Byte.SIZE;
            case 5 -> Long.SIZE - Short.SIZE;
            case 10 -> Long.SIZE - Integer.SIZE;
            default -> 0;
        };
    }

    /** The narrowest type that holds the values of both. */
    public Optional<SqlType> commonWith(SqlType other) {
        if (equals(other) || other.kind == Kind.NULL) {
            return Optional.of(this);
        }
        if (kind == Kind.NULL) {
            return Optional.of(other);
        }
        if (isNumber() && other.isNumber()) {
            return Optional.of(widerNumber(other));
        }
        if (isTime() && other.isTime()) {
            return Optional.of(timestamp(Math.max(precision, other.precision)));
        }
        return kind == Kind.ARRAY && other.kind == Kind.ARRAY
                ? element().commonWith(other.element()).map(SqlType::array)
                : Optional.empty();
    }

    private SqlType widerNumber(SqlType other) {
        if (!isExact() || !other.isExact()) {
            return DOUBLE;
        }
        if (kind == Kind.INTEGER && other.kind == Kind.INTEGER) {
            return precision > other.precision ? this : other;
        }
        int whole = Math.max(precision - scale, other.precision - other.scale);
        int fraction = Math.min(Math.max(scale, other.scale), MOST_DIGITS - whole);
        return decimal(whole + fraction, fraction);
    }

    @Override
    public String toString() {
        return switch (kind) {
            case INTEGER -> Map.of(3, "TINYINT", 5, "SMALLINT", 10, "INT").getOrDefault(precision, "BIGINT");
            case DECIMAL -> "DECIMAL(" + precision + ", " + scale + ")";
            case MILLISECONDS -> "INTERVAL DAY TO SECOND";
            case MONTHS -> "INTERVAL YEAR TO MONTH";
            case ARRAY, ROW -> carrier.toString();
            default -> kind.name();
        };
    }
}
