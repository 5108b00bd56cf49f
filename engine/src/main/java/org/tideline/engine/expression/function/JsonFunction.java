package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.JSON;
import static org.tideline.engine.expression.function.Argument.PATH;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.term.Numbers;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;

/** Functions that look into JSON text. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum JsonFunction implements BuiltIn {
    JSON_VALUE(takes(JSON, PATH)
            .optionally(VALUE)
            .repeating()
            .written("json, path [RETURNING type] [NULL / ERROR / DEFAULT value ON EMPTY / ERROR]")),
    JSON_EXISTS(takes(JSON, PATH).optionally(VALUE).written("json, path [TRUE / FALSE / UNKNOWN / ERROR ON ERROR]"));

    private static final Texts TEXTS = Texts.of(JsonFunction.class);

    private final Signature signature;

    JsonFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        JsonPath path = JsonPath.parse((String) call.constant(1));
        return this == JSON_VALUE ? value(call, path) : exists(call, path);
    }

    private static Term exists(Call call, JsonPath path) {
        Object onError = call.count() == 3 ? call.constant(2) : "FALSE";
        return call.giving(SqlType.BOOLEAN, given -> {
            Object found = path.find(given.text(0));
            boolean present = found != JsonPath.NoScalar.MISSING && found != JsonPath.NoScalar.NULL;
            if (present || path.lax()) {
                return present;
            }
            if (onError.equals("ERROR")) {
                throw missing(given);
            }
            return onError.equals("UNKNOWN") ? null : (Object) onError.equals("TRUE");
        });
    }

    /** After the path come RETURNING with a type, then for each clause its behaviour, any default, and its occasion. */
    private static Term value(Call call, JsonPath path) {
        boolean typed = call.count() > 2 && call.constant(2).equals("RETURNING");
        SqlType type = typed ? call.type(3) : SqlType.STRING;
        if (type.isTime() || type.isNested() || type.kind() == Kind.DECIMAL) {
            throw Functions.unsupported("JSON_VALUE … RETURNING " + type);
        }
        Term fallback = Term.constant(type, null);
        boolean fails = false;
        for (int index = typed ? 4 : 2; index < call.count(); ) {
            Object behaviour = call.constant(index++);
            Term otherwise = behaviour.equals("DEFAULT")
                    ? call.casts().cast(call.argument(index++), type)
                    : Term.constant(type, null);
            if (call.constant(index++).equals(path.lax() ? "EMPTY" : "ERROR")) {
                fallback = otherwise;
                fails = behaviour.equals("ERROR");
            }
        }
        return lookUp(List.of(call.argument(0), call.argument(1), fallback), path, fails);
    }

    private static Term lookUp(List<Term> arguments, JsonPath path, boolean fails) {
        SqlType type = arguments.get(2).type();
        return Term.boxed(type, arguments, 2, given -> {
            Object found = path.find(given.text(0));
            if (!(found instanceof JsonPath.NoScalar)) {
                return as(type, found);
            }
            if (fails) {
                throw missing(given);
            }
            return given.nullable(2);
        });
    }

    private static @Nullable Object as(SqlType type, Object found) {
        if (type.kind() == Kind.STRING) {
            return found.toString();
        }
        Object value = type.isNumber() && found instanceof BigDecimal number && (number.scale() == 0 || !type.isExact())
                ? Numbers.read(number.toString(), type)
                : type.kind() == Kind.BOOLEAN && found instanceof Boolean ? found : null;
        if (value == null) {
            throw TEXTS.error("json.type", Hints.excerpt(found), type.toString());
        }
        return value;
    }

    private static TidelineException missing(Operands given) {
        return TEXTS.error("json.missing", Hints.excerpt(given.text(0)), Hints.excerpt(given.text(1)));
    }
}
