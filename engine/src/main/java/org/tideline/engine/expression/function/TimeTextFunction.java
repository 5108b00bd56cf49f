package org.tideline.engine.expression.function;

import static org.tideline.engine.expression.function.Argument.DIGITS;
import static org.tideline.engine.expression.function.Argument.FORMAT;
import static org.tideline.engine.expression.function.Argument.NUMBER;
import static org.tideline.engine.expression.function.Argument.SECONDS;
import static org.tideline.engine.expression.function.Argument.TEXT;
import static org.tideline.engine.expression.function.Argument.TIME;
import static org.tideline.engine.expression.function.Argument.VALUE;
import static org.tideline.engine.expression.function.Argument.ZONE;
import static org.tideline.engine.expression.function.Signature.takes;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.function.Function;
import org.tideline.engine.expression.term.Calendar;
import org.tideline.engine.expression.term.Casts;
import org.tideline.engine.expression.term.Operands;
import org.tideline.engine.expression.term.SqlType;
import org.tideline.engine.expression.term.SqlType.Kind;
import org.tideline.engine.expression.term.Term;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;

/** Functions that turn times into text or numbers, and back. */
@SuppressWarnings("ImmutableEnumChecker") // A signature never changes.
enum TimeTextFunction implements BuiltIn {
    DATE_FORMAT(takes(VALUE, FORMAT).written("time, format")),
    TO_TIMESTAMP(takes(TEXT).optionally(FORMAT)),
    TO_DATE(takes(TEXT).optionally(FORMAT)),
    TO_TIMESTAMP_LTZ(takes(VALUE).optionally(VALUE, ZONE).written("number [, digits] / text [, format [, zone]]")),
    FROM_UNIXTIME(takes(SECONDS).optionally(FORMAT)),
    UNIX_TIMESTAMP(takes(TEXT).optionally(FORMAT)),
    CONVERT_TZ(takes(TEXT, ZONE, ZONE).written("text, from_zone, to_zone"));

    private static final Texts TEXTS = Texts.of(TimeTextFunction.class);
    private static final String USUAL = "yyyy-MM-dd HH:mm:ss";

    private final Signature signature;

    TimeTextFunction(Signature signature) {
        this.signature = signature;
    }

    @Override
    public Signature signature() {
        return signature;
    }

    @Override
    public Term bind(Call call) {
        return switch (this) {
            case DATE_FORMAT -> call.type(0).kind() == Kind.STRING ? reformat(call) : format(call);
            case TO_TIMESTAMP -> toTimestamp(call);
            case TO_DATE -> toDate(call);
            case TO_TIMESTAMP_LTZ -> call.type(0).kind() == Kind.STRING ? fromZonedText(call) : fromEpoch(call);
            case FROM_UNIXTIME -> fromUnixTime(call);
            case UNIX_TIMESTAMP -> unixTimestamp(call);
            case CONVERT_TZ -> convertZone(call);
        };
    }

    private static Term format(Call call) {
        call.require(0, TIME);
        Function<Operands, DateTimeFormatter> format = call.prepared(1, TimeFormats::modern);
        return call.text(given -> TimeFormats.spell(
                ((Instant) given.get(0)).atZone(call.calendar().zone()), format.apply(given), given.text(1)));
    }

    private static Term reformat(Call call) {
        TimeFormats.Lenient usual = TimeFormats.lenient(USUAL, ZoneOffset.UTC);
        Function<Operands, TimeFormats.Lenient> format =
                call.prepared(1, text -> TimeFormats.lenient(text, ZoneOffset.UTC));
        return call.text(given ->
                usual.read(given.text(0)).map(format.apply(given)::spell).orElse(null));
    }

    private static Term toTimestamp(Call call) {
        if (call.count() == 1) {
            return call.casts().tryCast(call.argument(0), SqlType.TIMESTAMP);
        }
        Calendar calendar = call.calendar();
        Function<Operands, DateTimeFormatter> format = call.prepared(1, TimeFormats::modern);
        return call.giving(SqlType.TIMESTAMP, given -> TimeFormats.read(given.text(0), format.apply(given), calendar));
    }

    private static Term toDate(Call call) {
        if (call.count() == 1) {
            return call.casts().tryCast(call.argument(0), SqlType.DATE);
        }
        Function<Operands, TimeFormats.Lenient> format = lenientFormat(call);
        Term time = call.giving(
                SqlType.TIMESTAMP,
                given -> format.apply(given).read(given.text(0)).orElse(null));
        return call.casts().cast(time, SqlType.DATE);
    }

    /** Unlike every other function, this one reads text as UTC unless it is given a zone. */
    private static Term fromZonedText(Call call) {
        if (call.count() == 1) {
            return Casts.in(ZoneOffset.UTC).cast(call.argument(0), SqlType.TIMESTAMP);
        }
        call.require(1, FORMAT);
        Function<Operands, DateTimeFormatter> format = call.prepared(1, TimeFormats::modern);
        Function<Operands, Calendar> calendar = call.prepared(2, "UTC", zone -> new Calendar(TimeFormats.zone(zone)));
        return call.giving(
                SqlType.TIMESTAMP,
                given -> TimeFormats.read(given.text(0), format.apply(given), calendar.apply(given)));
    }

    /** Only a DOUBLE keeps its fraction. */
    private static Term fromEpoch(Call call) {
        Call numeric = call.with(takes(NUMBER).optionally(DIGITS).accept(call.name(), call.arguments()));
        long digits = call.count() == 1 ? 3 : (Long) numeric.constant(1);
        if (digits < 0 || digits > 9) {
            throw TEXTS.error("epoch.digits", Long.toString(digits));
        }
        long scale = (long) Math.pow(10, (double) Math.abs(digits - 3));
        return numeric.giving(SqlType.TIMESTAMP, given -> {
            Number epoch = (Number) given.get(0);
            double roughly = Math.floor(digits < 3 ? epoch.doubleValue() * scale : epoch.doubleValue() / scale);
            if (Double.isNaN(roughly) || !Times.isInRange((long) roughly)) {
                return null;
            }
            long exactly = digits < 3 ? epoch.longValue() * scale : Math.floorDiv(epoch.longValue(), scale);
            return Instant.ofEpochMilli(epoch instanceof Double ? (long) roughly : exactly);
        });
    }

    private static Term fromUnixTime(Call call) {
        Function<Operands, TimeFormats.Lenient> format = lenientFormat(call);
        return call.text(given -> format.apply(given).spell(Instant.ofEpochMilli((Long) given.get(0) * 1000)));
    }

    /** Flink answers text that it cannot read with the smallest BIGINT, not with NULL. */
    private static Term unixTimestamp(Call call) {
        Function<Operands, TimeFormats.Lenient> format = lenientFormat(call);
        return call.giving(
                SqlType.BIGINT,
                given -> format.apply(given)
                        .read(given.text(0))
                        .map(time -> time.toEpochMilli() / 1000)
                        .orElse(Long.MIN_VALUE));
    }

    private static Term convertZone(Call call) {
        Function<String, TimeFormats.Lenient> inZone = zone -> TimeFormats.lenient(USUAL, TimeFormats.zone(zone));
        Function<Operands, TimeFormats.Lenient> from = call.prepared(1, inZone);
        Function<Operands, TimeFormats.Lenient> to = call.prepared(2, inZone);
        return call.text(given -> from.apply(given)
                .read(given.text(0))
                .map(to.apply(given)::spell)
                .orElse(null));
    }

    private static Function<Operands, TimeFormats.Lenient> lenientFormat(Call call) {
        return call.prepared(
                1, USUAL, text -> TimeFormats.lenient(text, call.calendar().zone()));
    }
}
