package org.tideline.engine.expression.term;

import java.math.BigDecimal;
import java.time.Instant;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/** CAST, TRY_CAST and the conversions that happen unasked. */
public record Casts(Calendar calendar) {
    private static final Texts TEXTS = Texts.of(Casts.class);

    /** Gives null for a value that the target type cannot hold. */
    private interface Conversion {
        @Nullable
        Object apply(Object value);
    }

    public static Casts in(ZoneId zone) {
        return new Casts(new Calendar(zone));
    }

    public Term cast(Term value, SqlType target) {
        return convert(value, target, false);
    }

    public Term tryCast(Term value, SqlType target) {
        return convert(value, target, true);
    }

    /** The same terms, all of their common type. */
    public List<Term> alike(List<Term> terms) {
        SqlType common = SqlType.NULL;
        for (Term term : terms) {
            Optional<SqlType> wider = common.commonWith(term.type());
            if (wider.isEmpty()) {
                throw TEXTS.error("types.differ", common.toString(), term.type().toString());
            }
            common = wider.get();
        }
        SqlType target = common;
        return terms.stream().map(term -> cast(term, target)).toList();
    }

    /** The value as a field would hold it. */
    public Term stored(Term value) {
        return cast(value, value.type().stored());
    }

    private Term convert(Term value, SqlType target, boolean tolerant) {
        SqlType source = value.type();
        if (source.equals(target)) {
            return value;
        }
        if (source.kind() == Kind.NULL) {
            return Term.constant(target, null);
        }
        if (source.isTime() && target.kind() == Kind.TIMESTAMP && target.precision() >= 3) {
            return value.retyped(target);
        }
        if (source.kind() == Kind.INTEGER && target.kind() == Kind.DOUBLE) {
            return value.mapWord(target, word -> Double.doubleToRawLongBits((double) word));
        }
        if (source.kind() == Kind.INTEGER && target.kind() == Kind.INTEGER) {
            return target.precision() > source.precision()
                    ? value.retyped(target)
                    : value.mapWord(target, word -> Numbers.wrap(word, target));
        }
        if (source.kind() == Kind.DOUBLE && target.kind() == Kind.INTEGER) {
            return value.mapWord(target, word -> Numbers.truncate(Double.longBitsToDouble(word), target));
        }
        Conversion conversion = checked(source, target, tolerant);
        return Term.strict(target, List.of(value), operands -> conversion.apply(operands.get(0)));
    }

    private Conversion checked(SqlType source, SqlType target, boolean tolerant) {
        Conversion conversion = conversion(source, target, tolerant);
        return value -> {
            Object result = conversion.apply(value);
            // A number with too many digits for a DECIMAL becomes NULL even under CAST.
            boolean overflowed = value instanceof Number number && Double.isFinite(number.doubleValue());
            if (result == null && !tolerant && !overflowed) {
                throw TEXTS.error("cast.unreadable", Hints.excerpt(value), target.toString());
            }
            return result;
        };
    }

    private Conversion conversion(SqlType source, SqlType target, boolean tolerant) {
        if (source.equals(target)) {
            return value -> value;
        }
        if (target.kind() == Kind.STRING && !source.isInterval()) {
            return value -> spell(value, source);
        }
        if (source.kind() == Kind.STRING && !target.isNested()) {
            return value -> read((String) value, target);
        }
        if (isNumeric(source) && isNumeric(target)) {
            return value -> Numbers.convert(
                    value instanceof Boolean truth ? Long.valueOf(truth ? 1 : 0) : (Number) value, target);
        }
        if (source.isTime() && target.isTime()) {
            return value -> calendar.fit((Instant) value, target);
        }
        if (source.kind() == Kind.ARRAY && target.kind() == Kind.ARRAY) {
            return elementwise(source.element(), target.element(), tolerant);
        }
        boolean epoch = (source.isTime() && target.isNumber()) || (source.isNumber() && target.isTime());
        throw TEXTS.error(epoch ? "cast.epoch" : "cast.impossible", source.toString(), target.toString());
    }

    private Conversion elementwise(SqlType source, SqlType target, boolean tolerant) {
        Conversion each = checked(source, target, tolerant);
        return array -> {
            List<@Nullable Object> converted = new ArrayList<>();
            for (Object element : (List<?>) array) {
                Object result = element == null ? null : each.apply(element);
                if (element != null && result == null) {
                    return null;
                }
                converted.add(result);
            }
            return converted;
        };
    }

    private static boolean isNumeric(SqlType type) {
        return type.isNumber() || type.kind() == Kind.BOOLEAN;
    }

    private @Nullable Object read(String text, SqlType target) {
        if (target.isTime()) {
            Instant time = target.kind() == Kind.DATE ? calendar.readDate(text) : calendar.readTimestamp(text);
            return time == null ? null : calendar.fit(time, target);
        }
        if (target.kind() != Kind.BOOLEAN) {
            return Numbers.read(text, target);
        }
        return switch (text.toLowerCase(Locale.ROOT)) {
            case "t", "true", "y", "yes", "1" -> true;
            case "f", "false", "n", "no", "0" -> false;
            default -> null;
        };
    }

    private String spell(@Nullable Object value, SqlType type) {
        if (value == null) {
            return "NULL";
        }
        return switch (type.kind()) {
            case BOOLEAN -> (Boolean) value ? "TRUE" : "FALSE";
            case DECIMAL -> ((BigDecimal) value).toPlainString();
            case TIMESTAMP, DATE -> calendar.spell((Instant) value, type);
            case ARRAY ->
                "[" + Limits.join(", ", ((List<?>) value).stream().map(element -> spell(element, type.element())))
                        + "]";
            case ROW -> "(" + Limits.join(", ", spellFields((Map<?, ?>) value, (Type.RowOf) type.carrier())) + ")";
            default -> value.toString();
        };
    }

    private Stream<String> spellFields(Map<?, ?> row, Type.RowOf type) {
        return type.schema().fields().stream().map(field -> spell(row.get(field.name()), SqlType.of(field.type())));
    }
}
