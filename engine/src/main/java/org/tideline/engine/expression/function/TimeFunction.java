package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.COUNT;
import static org.tideline.engine.expression.function.Argument.TIME;
import static org.tideline.engine.expression.function.Argument.UNIT;
import static org.tideline.engine.expression.function.Signature.takes;

import org.tideline.engine.expression.term.Arithmetic;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;

/** Functions that take times apart and reckon with them. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum TimeFunction implements BuiltIn {
    EXTRACT(takes(UNIT, TIME).written("unit FROM time")),
    YEAR(takes(TIME)),
    QUARTER(takes(TIME)),
    MONTH(takes(TIME)),
    WEEK(takes(TIME)),
    DAYOFYEAR(takes(TIME)),
    DAYOFMONTH(takes(TIME)),
    DAYOFWEEK(takes(TIME)),
    HOUR(takes(TIME)),
    MINUTE(takes(TIME)),
    SECOND(takes(TIME)),
    TIMESTAMPADD(takes(UNIT, COUNT, TIME)),
    TIMESTAMPDIFF(takes(UNIT, TIME, TIME).written("unit, from, to"));

    private final Signature signature;

    TimeFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        return switch (this) {
            case EXTRACT -> TimeUnits.extract((String) call.constant(0), call.argument(1), call.calendar());
            case TIMESTAMPADD -> add(call);
            case TIMESTAMPDIFF ->
                TimeUnits.between((String) call.constant(0), call.argument(1), call.argument(2), call.calendar());
            default -> TimeUnits.extract(name(), call.argument(0), call.calendar());
        };
    }

    /** A DATE that is moved by hours or less becomes a TIMESTAMP. */
    private static Term add(Call call) {
        String unit = (String) call.constant(0);
        Term interval = TimeUnits.interval(call.argument(1), unit, call.casts());
        boolean withinDay = unit.endsWith("SECOND") || unit.equals("MINUTE") || unit.equals("HOUR");
        Term time = withinDay && call.type(2).kind() == Kind.DATE
                ? call.argument(2).retyped(SqlType.timestamp(0))
                : call.argument(2);
        return Arithmetic.PLUS.apply(time, interval, call.casts());
    }
}
