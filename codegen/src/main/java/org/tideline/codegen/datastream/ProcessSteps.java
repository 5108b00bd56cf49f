package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;

/** The {@code process} node: each state value is a ValueState, and each step a statement. */
final class ProcessSteps {
    private static final String SIDE = "side";
    private static final String TIMERS = "context.timerService()";

    private final Site site;
    private final List<Field> state = new ArrayList<>();
    private final List<Map<String, String>> declared = new ArrayList<>();
    private final List<String> variables = new ArrayList<>();

    /** What the steps of one list read, and what they emit if they name no fields. */
    private record Routine(Scope scope, JavaExpressions java, List<String> whole) {
        Value value(String sql) {
            return java.value(Syntax.of(sql, scope));
        }
    }

    ProcessSteps(Site site) {
        this.site = site;
        Identifiers names = new Identifiers(List.of("row", "context", "collector", "timestamp"));
        site.options().named("state").forEach((name, type) -> {
            Field field = new Field(name, Type.Scalar.named(type).orElseThrow());
            String variable = names.member(name, "value");
            state.add(field);
            variables.add(variable);
            declared.add(Map.of(
                    "variable", variable,
                    "holder", names.member(variable + " state", "value"),
                    "type", site.classes().javaType(field.type(), name),
                    "literal", JavaText.string(name)));
        });
    }

    void translate() {
        boolean emits = emitsTo(Port.MAIN);
        boolean timed = !site.options().items("onTimer").isEmpty();
        String function = site.function(
                "process",
                "Function",
                "key",
                site.keyType(),
                "out",
                emits ? site.result() : site.input().type(),
                "side",
                emitsTo(SIDE) ? site.typeOf(SIDE) : "",
                "stateful",
                !declared.isEmpty(),
                "state",
                declared,
                "onRow",
                statements(false),
                "timed",
                timed,
                "onTimer",
                statements(true));
        String java = Site.chain(site.keyed(0), "process(new " + function + "())")
                + site.named(site.stage().id());
        if (emits || site.stage().isWired(Port.MAIN)) {
            site.operator(site.keyed(0), "process(new " + function + "())");
            site.side(SIDE, function + ".SIDE");
        } else if (site.stage().isWired(SIDE)) {
            site.stream(SIDE, Site.chain(java, "getSideOutput(" + function + ".SIDE)"));
        } else {
            site.job().state(site.stage(), java + ";");
        }
    }

    private boolean emitsTo(String port) {
        return site.stage().planned().output(port).schema().size() > 0;
    }

    private List<String> statements(boolean onTimer) {
        Routine routine = routine(onTimer);
        return site.options().items(onTimer ? "onTimer" : "onRow").stream()
                .map(step -> step.findText("when")
                        .map(when -> Transforms.guarded(
                                routine.java.condition(Syntax.of(when, routine.scope)), action(step, routine)))
                        .orElseGet(() -> action(step, routine)))
                .flatMap(String::lines)
                .toList();
    }

    private Routine routine(boolean onTimer) {
        StreamShape input = site.stage().input();
        List<Field> fields =
                new ArrayList<>(onTimer ? RowKey.fields(input) : input.schema().fields());
        List<String> reads = new ArrayList<>(
                onTimer
                        ? site.keyFields("context.getCurrentKey()")
                        : site.input().type().fieldsOf("row"));
        fields.addAll(state);
        reads.addAll(variables);
        List<String> whole =
                onTimer ? new Schema(fields).names() : input.schema().names();
        fields.addAll(List.of(
                new Field("clock_time", Type.Scalar.TIMESTAMP), new Field("watermark_time", Type.Scalar.TIMESTAMP)));
        reads.addAll(List.of(
                "Instant.ofEpochMilli(" + TIMERS + ".currentProcessingTime())",
                "Sql.watermark(" + TIMERS + ".currentWatermark())"));
        if (onTimer) {
            fields.addAll(List.of(
                    new Field("timer_time", Type.Scalar.TIMESTAMP), new Field("timer_domain", Type.Scalar.STRING)));
            reads.addAll(List.of(
                    "Instant.ofEpochMilli(timestamp)",
                    "(context.timeDomain() == TimeDomain.EVENT_TIME ? \"event\" : \"processing\")"));
        }
        Schema schema = new Schema(fields);
        Value time = Site.instant(onTimer ? "timestamp" : Site.CONTEXT_TIME);
        return new Routine(
                site.stage().scope(schema, true),
                new JavaExpressions(new RowScope(
                        site.classes(),
                        schema,
                        reads,
                        Optional.of(time),
                        site.stage().zone())),
                whole);
    }

    private String action(Options step, Routine routine) {
        return switch (step.text("do")) {
            case "set", "clear" -> assignment(step, routine);
            case "emit" -> emission(step, routine);
            default -> {
                Value time = routine.value(step.text("at"));
                yield Transforms.guarded(
                        time.present(),
                        "%s.%s%sTimer(%s);"
                                .formatted(
                                        TIMERS,
                                        step.is("do", "setTimer") ? "register" : "delete",
                                        step.is("time", "processing") ? "ProcessingTime" : "EventTime",
                                        Timing.millisOf(time)));
            }
        };
    }

    /** A key's values expire together, so with a time to live each write renews them all. */
    private String assignment(Options step, Routine routine) {
        int index = FieldPath.require(new Schema(state), step.text("name")).index();
        String value = step.findText("to")
                .map(sql -> routine.value(sql)
                        .storedAs(state.get(index).type())
                        .orNull()
                        .text())
                .orElse("null");
        List<Map<String, String>> written = site.options().has("ttl") ? declared : List.of(declared.get(index));
        return variables.get(index) + " = " + value + ";"
                + written.stream()
                        .map(each -> "\n" + each.get("holder") + ".update(" + each.get("variable") + ");")
                        .collect(Collectors.joining());
    }

    private String emission(Options step, Routine routine) {
        boolean aside = step.is("port", SIDE);
        RowType type = site.typeOf(aside ? SIDE : Port.MAIN);
        Map<String, String> given = step.named("fields");
        Map<String, Syntax> values = new HashMap<>();
        (given.isEmpty() ? routine.whole : site.stage().input().key())
                .forEach(name -> values.put(name, Syntax.of(FieldPath.require(routine.scope.schema(), name))));
        given.forEach((name, sql) -> values.put(name, Syntax.of(sql, routine.scope)));
        String created = type.create(
                "",
                type.schema().fields().stream()
                        .map(field -> Optional.ofNullable(values.get(field.name()))
                                .map(value -> routine.java.stored(value, field.type()))
                                .orElse("null"))
                        .toList());
        return (aside ? "context.output(SIDE, " : "collector.collect(") + created + ");";
    }
}
