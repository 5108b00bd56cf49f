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
import org.tideline.codegen.graph.Stage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.nodes.process.ProcessType;
import org.tideline.engine.nodes.process.Routine;
import org.tideline.engine.pipeline.Port;

/** The {@code process} node: each state value is a ValueState, and each step a statement. */
final class ProcessSteps {
    private static final String SIDE = "side";
    private static final String TIMERS = "context.timerService()";

    private final Site site;
    private final Schema state;
    private final List<Map<String, String>> declared = new ArrayList<>();
    private final List<String> variables = new ArrayList<>();

    /** What the steps of one list read, and what they emit if they name no fields. */
    private record Reading(Scope scope, JavaExpressions java, List<String> whole) {
        Value value(String sql) {
            return java.value(Syntax.of(sql, scope));
        }
    }

    ProcessSteps(Site site) {
        this.site = site;
        Identifiers names = new Identifiers(List.of("row", "context", "collector", "timestamp"));
        state = ProcessType.stateOf(site.options().arguments());
        for (Field field : state.fields()) {
            String variable = names.member(field.name(), "value");
            variables.add(variable);
            declared.add(Map.of(
                    "variable", variable,
                    "holder", names.member(variable + " state", "value"),
                    "type", site.classes().javaType(field.type(), field.name()),
                    "literal", JavaText.string(field.name())));
        }
    }

    void translate() {
        boolean emits = emitsTo(Port.MAIN);
        boolean timed = !site.options().items("onTimer").isEmpty();
        String function = site.function(
                "Function",
                new Template("process")
                        .with("key", site.keyType())
                        .with("out", emits ? site.result() : site.input().type())
                        .with("side", emitsTo(SIDE) ? site.typeOf(SIDE) : "")
                        .with("stateful", !declared.isEmpty())
                        .with("state", declared)
                        .with("onRow", statements(false))
                        .with("timed", timed)
                        .with("onTimer", statements(true)));
        String java = Chains.of(site.keyed(0), "process(new " + function + "())")
                + site.named(site.stage().id());
        if (emits || site.stage().isWired(Port.MAIN)) {
            site.operator(site.keyed(0), "process(new " + function + "())");
            site.side(SIDE, function + ".SIDE");
        } else if (site.stage().isWired(SIDE)) {
            site.stream(SIDE, Chains.of(java, "getSideOutput(" + function + ".SIDE)"));
        } else {
            site.job().state(site.stage(), java + ";");
        }
    }

    private boolean emitsTo(String port) {
        return site.stage().planned().output(port).schema().size() > 0;
    }

    private List<String> statements(boolean onTimer) {
        Reading reading = reading(onTimer);
        return site.options().items(onTimer ? "onTimer" : "onRow").stream()
                .map(step -> step.findText("when")
                        .map(when -> Transforms.guarded(
                                reading.java.condition(Syntax.of(when, reading.scope)), action(step, reading)))
                        .orElseGet(() -> action(step, reading)))
                .flatMap(String::lines)
                .toList();
    }

    /** The Java of each readable field, in the order that {@link Routine} gives. */
    private Reading reading(boolean onTimer) {
        Stage stage = site.stage();
        Routine routine = ProcessType.routine(stage.planning(), state, onTimer);
        List<String> reads = new ArrayList<>(
                onTimer
                        ? site.keyFields("context.getCurrentKey()")
                        : site.input().type().fieldsOf("row"));
        reads.addAll(variables);
        reads.add("Instant.ofEpochMilli(" + TIMERS + ".currentProcessingTime())");
        reads.add("Sql.watermark(" + TIMERS + ".currentWatermark())");
        if (onTimer) {
            reads.add("Instant.ofEpochMilli(timestamp)");
            reads.add("(context.timeDomain() == TimeDomain.EVENT_TIME ? \"event\" : \"processing\")");
        }
        Value time = Site.instant(onTimer ? "timestamp" : Site.CONTEXT_TIME);
        RowScope scope = new RowScope(site.classes(), routine.readable(), reads, Optional.of(time), stage.zone());
        return new Reading(stage.scope(routine.readable(), true), new JavaExpressions(scope), routine.whole());
    }

    private String action(Options step, Reading reading) {
        return switch (step.text("do")) {
            case "set", "clear" -> assignment(step, reading);
            case "emit" -> emission(step, reading);
            default -> {
                Value time = reading.value(step.text("at"));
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
    private String assignment(Options step, Reading reading) {
        int index = FieldPath.require(state, step.text("name")).index();
        String value = step.findText("to")
                .map(sql -> reading.value(sql)
                        .storedAs(state.field(index).type())
                        .orNull()
                        .text())
                .orElse("null");
        List<Map<String, String>> written = site.options().has("ttl") ? declared : List.of(declared.get(index));
        return variables.get(index) + " = " + value + ";"
                + written.stream()
                        .map(each -> "\n" + each.get("holder") + ".update(" + each.get("variable") + ");")
                        .collect(Collectors.joining());
    }

    private String emission(Options step, Reading reading) {
        boolean aside = step.is("port", SIDE);
        RowType type = site.typeOf(aside ? SIDE : Port.MAIN);
        Map<String, String> given = step.named("fields");
        Map<String, Syntax> values = new HashMap<>();
        (given.isEmpty() ? reading.whole : site.stage().input().key())
                .forEach(name -> values.put(name, Syntax.of(FieldPath.require(reading.scope.schema(), name))));
        given.forEach((name, sql) -> values.put(name, Syntax.of(sql, reading.scope)));
        String created = type.create(
                "",
                type.schema().fields().stream()
                        .map(field -> Optional.ofNullable(values.get(field.name()))
                                .map(value -> reading.java.stored(value, field.type()))
                                .orElse("null"))
                        .toList());
        return (aside ? "context.output(SIDE, " : "collector.collect(") + created + ");";
    }
}
