package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.CHARACTERS;
import static org.tideline.engine.expression.function.Argument.COUNT;
import static org.tideline.engine.expression.function.Argument.INDEX;
import static org.tideline.engine.expression.function.Argument.LENGTH;
import static org.tideline.engine.expression.function.Argument.PADDING;
import static org.tideline.engine.expression.function.Argument.PART;
import static org.tideline.engine.expression.function.Argument.REPLACEMENT;
import static org.tideline.engine.expression.function.Argument.SEPARATOR;
import static org.tideline.engine.expression.function.Argument.START;
import static org.tideline.engine.expression.function.Argument.TEXT;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.Predicate;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Limits;
import org.tideline.engine.expression.term.Logic;
import org.tideline.engine.expression.term.Numbers;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.Term;

/** Functions that measure, cut and join text. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum TextFunction implements BuiltIn {
    CHAR_LENGTH(takes(TEXT)),
    CHARACTER_LENGTH(takes(TEXT)),
    UPPER(takes(TEXT)),
    LOWER(takes(TEXT)),
    INITCAP(takes(TEXT)),
    CONCAT(takes(TEXT).repeating()),
    CONCAT_WS(takes(SEPARATOR, TEXT).repeating()),
    SUBSTRING(takes(TEXT, START).optionally(LENGTH)),
    SUBSTR(SUBSTRING.signature),
    LEFT(takes(TEXT, LENGTH)),
    RIGHT(takes(TEXT, LENGTH)),
    TRIM(takes(VALUE).optionally(CHARACTERS, TEXT).written("[[BOTH / LEADING / TRAILING] characters FROM] text")),
    LTRIM(takes(TEXT).optionally(CHARACTERS)),
    RTRIM(LTRIM.signature),
    BTRIM(LTRIM.signature),
    LPAD(takes(TEXT, LENGTH, PADDING)),
    RPAD(LPAD.signature),
    REPEAT(takes(TEXT, COUNT)),
    REVERSE(takes(TEXT)),
    REPLACE(takes(TEXT, PART, REPLACEMENT)),
    TRANSLATE(takes(TEXT, CHARACTERS, REPLACEMENT)),
    OVERLAY(takes(TEXT, REPLACEMENT, START)
            .optionally(LENGTH)
            .written("text PLACING replacement FROM start [FOR length]")),
    POSITION(takes(PART, TEXT).optionally(START).written("part IN text [FROM start]")),
    LOCATE(takes(PART, TEXT).optionally(START)),
    INSTR(takes(TEXT, PART)),
    STARTSWITH(takes(TEXT, PART)),
    ENDSWITH(takes(TEXT, PART)),
    SPLIT(takes(TEXT, SEPARATOR)),
    SPLIT_INDEX(takes(TEXT, SEPARATOR, INDEX)),
    IS_ALPHA(takes(TEXT)),
    IS_DIGIT(takes(TEXT)),
    IS_DECIMAL(takes(TEXT));

    private final Signature signature;

    TextFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        return switch (this) {
            case CHAR_LENGTH, CHARACTER_LENGTH -> call.giving(SqlType.INT, given -> Strings.length(given.text(0)));
            case UPPER -> call.text(given -> given.text(0).toUpperCase(Locale.ROOT));
            case LOWER -> call.text(given -> given.text(0).toLowerCase(Locale.ROOT));
            case INITCAP -> call.text(given -> Strings.capitalise(given.text(0)));
            case CONCAT -> call.text(given -> join("", given, 0));
            case CONCAT_WS -> Term.boxed(SqlType.STRING, call.arguments(), 1, given -> join(given.text(0), given, 1));
            case SUBSTRING, SUBSTR -> call.text(TextFunction::substring);
            case LEFT -> call.text(given -> Strings.substring(given.text(0), 1, Math.max(0, given.whole(1))));
            case RIGHT -> call.text(given -> right(given.text(0), given.whole(1)));
            case TRIM -> trim(call);
            case LTRIM, RTRIM, BTRIM ->
                call.text(given -> Strings.trim(given.text(0), given.textOr(1, " "), this != RTRIM, this != LTRIM));
            case LPAD, RPAD ->
                call.text(given -> Strings.pad(given.text(0), given.whole(1), given.text(2), this == LPAD));
            case REPEAT -> call.text(given -> Strings.repeat(given.text(0), given.whole(1)));
            case REVERSE -> call.text(given -> StringUtils.reverse(given.text(0)));
            case REPLACE -> call.text(given -> Strings.replace(given.text(0), given.text(1), given.text(2)));
            case TRANSLATE ->
                Term.boxed(
                        SqlType.STRING,
                        call.arguments(),
                        1,
                        given -> Strings.translate(
                                given.text(0),
                                Objects.toString(given.nullable(1), ""),
                                Objects.toString(given.nullable(2), "")));
            case OVERLAY ->
                call.text(given -> Strings.overlay(
                        given.text(0), given.text(1), given.whole(2), given.wholeOr(3, Strings.length(given.text(1)))));
            case POSITION, LOCATE ->
                call.giving(SqlType.INT, given -> Strings.position(given.text(0), given.text(1), given.wholeOr(2, 1)));
            case INSTR -> call.giving(SqlType.INT, given -> Strings.position(given.text(1), given.text(0), 1));
            case STARTSWITH ->
                call.giving(SqlType.BOOLEAN, given -> given.text(0).startsWith(given.text(1)));
            case ENDSWITH -> call.giving(SqlType.BOOLEAN, given -> given.text(0).endsWith(given.text(1)));
            case SPLIT -> call.giving(SqlType.STRING.array(), given -> Strings.split(given.text(0), given.text(1)));
            case SPLIT_INDEX ->
                call.text(given -> ArrayUtils.get(
                        StringUtils.splitByWholeSeparatorPreserveAllTokens(given.text(0), given.text(1)),
                        given.whole(2)));
            case IS_ALPHA -> test(call, StringUtils::isAlpha);
            case IS_DIGIT -> test(call, StringUtils::isNumeric);
            case IS_DECIMAL -> test(call, text -> Numbers.read(text, SqlType.DOUBLE) != null);
        };
    }

    private static String join(String separator, Operands given, int first) {
        StringJoiner joined = new StringJoiner(separator);
        for (int index = first; index < given.count(); index++) {
            if (given.nullable(index) instanceof String part) {
                Limits.checkSize(joined.add(part).length());
            }
        }
        return joined.toString();
    }

    private static @Nullable String substring(Operands given) {
        int length = given.wholeOr(2, Integer.MAX_VALUE);
        return length < 0 ? null : Strings.substring(given.text(0), given.whole(1), length);
    }

    private static String right(String text, int length) {
        return length <= 0 ? "" : Strings.substring(text, -Math.min(length, Strings.length(text)), length);
    }

    /** The parser spells TRIM(text) out as a side, the characters and the text. */
    private static Term trim(Call call) {
        if (call.count() == 1) {
            return BTRIM.bind(call.with(List.of(call.require(0, TEXT))));
        }
        TextFunction side =
                call.constant(0).equals("BOTH") ? BTRIM : call.constant(0).equals("LEADING") ? LTRIM : RTRIM;
        return side.bind(call.with(List.of(call.argument(2), call.argument(1))));
    }

    private static Term test(Call call, Predicate<String> test) {
        return Logic.isTrue(call.giving(SqlType.BOOLEAN, given -> test.test(given.text(0))));
    }
}
