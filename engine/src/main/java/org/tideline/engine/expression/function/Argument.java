package org.tideline.engine.expression.function;

import java.util.Locale;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;

/** What a function takes in one position. The name is the one that its signature shows. */
enum Argument {
    TEXT(SqlType.STRING),
    PART(SqlType.STRING),
    REPLACEMENT(SqlType.STRING),
    SEPARATOR(SqlType.STRING),
    CHARACTERS(SqlType.STRING),
    PADDING(SqlType.STRING),
    REGEX(SqlType.STRING),
    FORMAT(SqlType.STRING),
    ZONE(SqlType.STRING),
    JSON(SqlType.STRING),
    PATH(SqlType.STRING),
    KEY(SqlType.STRING),
    INTEGER(SqlType.BIGINT),
    START(SqlType.BIGINT),
    END(SqlType.BIGINT),
    LENGTH(SqlType.BIGINT),
    INDEX(SqlType.BIGINT),
    COUNT(SqlType.BIGINT),
    DIGITS(SqlType.BIGINT),
    GROUP(SqlType.BIGINT),
    BITS(SqlType.BIGINT),
    SECONDS(SqlType.BIGINT),
    NUMBER(SqlType.DOUBLE),
    EXPONENT(SqlType.DOUBLE),
    CONDITION(SqlType.BOOLEAN),
    ASCENDING(SqlType.BOOLEAN),
    NULLS_FIRST(SqlType.BOOLEAN),
    TIME(SqlType.TIMESTAMP),
    UNIT(SqlType.KEYWORD),
    ARRAY(SqlType.STRING.array()),
    VALUE(SqlType.NULL);

    private static final Texts TEXTS = Texts.of(Argument.class);

    @SuppressWarnings("ImmutableEnumChecker") // A record of immutable parts.
    private final SqlType typical;

    Argument(SqlType typical) {
        this.typical = typical;
    }

    /** Gives a bare NULL its type, and refuses a value of another kind. */
    Term accept(Term value, String function, int index) {
        SqlType type = value.type();
        if (type.kind() == Kind.NULL) {
            return Term.constant(typical, null);
        }
        boolean fits = switch (typical.kind()) {
            case NULL -> true;
            case DOUBLE -> type.isNumber();
            case TIMESTAMP -> type.isTime();
            default -> type.kind() == typical.kind();
        };
        if (!fits) {
            throw TEXTS.error(
                    "argument.type", function, index + 1, type.toString(), TEXTS.message("wanted." + typical.kind()));
        }
        return value;
    }

    String shown() {
        return name().toLowerCase(Locale.ROOT);
    }
}
