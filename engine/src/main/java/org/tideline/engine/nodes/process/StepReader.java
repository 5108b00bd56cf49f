package org.tideline.engine.nodes.process;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.parameter.Parameter;
import org.tideline.engine.parameter.PropertyException;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;

/**
 * Compiles the steps of one list.
 *
 * @param whole the fields that a step emits if it names none
 */
record StepReader(Scope scope, Schema state, List<String> key, List<String> whole) {
    static final String SIDE = "side";

    private static final Texts TEXTS = Texts.of(StepReader.class);
    private static final Parameter<String> WHEN = Parameter.of(TEXTS, "when", new ValueKind.Sql());
    private static final Parameter<String> DO = Parameter.of(
                    TEXTS, "do", ValueKind.Choice.of("set", "clear", "setTimer", "deleteTimer", "emit"))
            .mandatory();
    private static final Parameter<String> NAME =
            Parameter.of(TEXTS, "name", new ValueKind.Text()).mandatory().onlyWhen(DO, "set", "clear");
    private static final Parameter<String> TO =
            Parameter.of(TEXTS, "to", new ValueKind.Sql()).mandatory().onlyWhen(DO, "set");
    private static final Parameter<String> TIME = Parameter.of(
                    TEXTS, "time", ValueKind.Choice.of("event", "processing"))
            .orElse("event")
            .onlyWhen(DO, "setTimer", "deleteTimer");
    private static final Parameter<String> AT =
            Parameter.of(TEXTS, "at", new ValueKind.Sql()).mandatory().onlyWhen(DO, "setTimer", "deleteTimer");
    private static final Parameter<String> PORT = Parameter.of(TEXTS, "port", ValueKind.Choice.of("main", SIDE))
            .orElse("main")
            .onlyWhen(DO, "emit");
    private static final Parameter<Map<String, String>> FIELDS = Parameter.of(
                    TEXTS, "fields", new ValueKind.Named(ValueKind.Named.Entry.EXPRESSION))
            .orElse(Map.of())
            .onlyWhen(DO, "emit");

    static final ValueKind.Items STEPS = new ValueKind.Items(List.of(DO, WHEN, NAME, TO, TIME, AT, PORT, FIELDS));

    static boolean usesProcessingTime(Arguments step) {
        return step.find(TIME).orElse("").equals("processing");
    }

    Action.Step read(Arguments step) {
        Action action = switch (step.get(DO)) {
            case "set", "clear" -> assignment(step);
            case "emit" ->
                new Action.Emit(
                        step.get(PORT).equals(SIDE) ? SIDE : Port.MAIN, fields(step.get(FIELDS)), scope.timed());
            default ->
                new Action.Schedule(
                        usesProcessingTime(step) ? TimeDomain.PROCESSING : TimeDomain.EVENT,
                        PropertyException.blame(AT.path(), () -> time(step.get(AT))),
                        step.get(DO).equals("deleteTimer"));
        };
        return new Action.Step(Condition.of(WHEN, step, scope), action);
    }

    private Action assignment(Arguments step) {
        String name = step.get(NAME);
        int index = FieldPath.find(state, name)
                .orElseThrow(() -> new PropertyException(
                        NAME.path(),
                        TEXTS.message("name.unknown", Hints.excerpt(name), Hints.nearest(name, state.names()))))
                .index();
        return new Action.Assign(
                index,
                step.find(TO)
                        .map(sql -> PropertyException.blame(TO.path(), () -> value(sql, state.field(index))))
                        .orElse(null));
    }

    private Expression value(String sql, Field target) {
        Expression value = Expressions.compile(sql, scope);
        if (!Expressions.commonType(value.type(), target.type()).equals(Optional.of(target.type()))) {
            throw TEXTS.error(
                    "to.otherType",
                    target.name(),
                    target.type().toString(),
                    value.type().toString());
        }
        return Expressions.widen(value, target.type());
    }

    private Expression time(String sql) {
        Expression time = Expressions.compile(sql, scope);
        if (time.type() != Type.Scalar.TIMESTAMP && time.type() != Type.Scalar.BIGINT) {
            throw TEXTS.error("at.notTime", time.type().toString());
        }
        return time;
    }

    private Map<String, Expression> fields(Map<String, String> given) {
        Map<String, Expression> fields = new LinkedHashMap<>();
        (given.isEmpty() ? whole : key).forEach(name -> fields.put(name, scope.field(name)));
        given.forEach((name, sql) -> fields.put(
                name, PropertyException.blame(FIELDS.path() + "." + name, () -> Expressions.compile(sql, scope))));
        return fields;
    }
}
