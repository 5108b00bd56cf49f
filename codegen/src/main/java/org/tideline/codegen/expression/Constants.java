package org.tideline.codegen.expression;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.tideline.codegen.graph.Inexpressible;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.text.Texts;

/** Constants and the names of scalar types, in Java. */
final class Constants {
    private static final Texts TEXTS = Texts.of(Constants.class);
    private static final Pattern EXACT_LITERAL = Pattern.compile("(-?\\d+)L?|new BigDecimal\\(\"(-?[\\d.]+)\"\\)");

    private Constants() {}

    static Value of(@Nullable Object value, SqlType type) {
        if (value == null) {
            Code typed =
                    type.isNested() ? Code.atom("null") : new Code("(" + className(type) + ") null", Code.Level.UNARY);
            return new Value(typed, type, true, List.of(new Value.Guard(Code.FALSE, Code.TRUE)));
        }
        String text = switch (type.kind()) {
            case INTEGER -> value + (primitiveName(type).equals("long") ? "L" : "");
            case DECIMAL -> "new BigDecimal(\"" + ((BigDecimal) value).toPlainString() + "\")";
            case DOUBLE -> Double.isFinite((Double) value) ? value.toString() : "Double.parseDouble(\"" + value + "\")";
            case STRING, KEYWORD -> JavaText.string(value.toString());
            case TIMESTAMP, DATE -> "Instant.parse(\"" + value + "\")";
            case MILLISECONDS -> JavaText.duration((Long) value);
            case MONTHS -> JavaText.whole((Long) value);
            case BOOLEAN -> value.toString();
            default -> throw new Inexpressible(TEXTS.message("type", type.toString()));
        };
        return new Value(
                new Code(text, text.startsWith("-") ? Code.Level.UNARY : Code.Level.ATOM), type, false, List.of());
    }

    /** The exact number that this code is a literal of. */
    static Optional<BigDecimal> numberIn(Code code) {
        Matcher literal = EXACT_LITERAL.matcher(code.text());
        return literal.matches()
                ? Optional.of(new BigDecimal(requireNonNullElse(literal.group(1), literal.group(2))))
                : Optional.empty();
    }

    /** Of an INT, a BIGINT or a DOUBLE. */
    static String primitiveName(SqlType type) {
        String name = Map.of(SqlType.INT, "int", SqlType.BIGINT, "long", SqlType.DOUBLE, "double")
                .get(type);
        if (name == null) {
            throw new Inexpressible(TEXTS.message("type", type.toString()));
        }
        return name;
    }

    static String className(SqlType type) {
        return switch (type.kind()) {
            case INTEGER -> primitiveName(type).equals("int") ? "Integer" : "Long";
            case DECIMAL -> "BigDecimal";
            case DOUBLE -> "Double";
            case BOOLEAN -> "Boolean";
            case TIMESTAMP, DATE -> "Instant";
            case MILLISECONDS -> "Duration";
            case MONTHS -> "Long";
            default -> "String";
        };
    }
}
