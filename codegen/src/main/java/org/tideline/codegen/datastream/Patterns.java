package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.Identifiers;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.expression.Syntax;
import org.tideline.engine.pipeline.Port;

/** The {@code pattern} node, on Flink CEP. */
final class Patterns {
    private static final String TIMEOUT = "timeout";

    private Patterns() {}

    static void translate(Site site) {
        Options options = site.options();
        RowType input = site.input().type();
        // CEP gives a meaning to some signs in the name of a step.
        Identifiers names = new Identifiers(List.of());
        List<String> calls = new ArrayList<>();
        List<String> values = new ArrayList<>(site.keyFields("key"));
        for (Options step : options.items("steps")) {
            String name = JavaText.string(names.member(step.text("name"), "step"));
            calls.add(
                    calls.isEmpty()
                            ? "<%s>begin(%s%s)".formatted(input, name, skip(options))
                            : step.text("link") + "(" + name + ")");
            step.findText("where")
                    .ifPresent(sql -> calls.add("where(SimpleCondition.of(row -> "
                            + site.expressions()
                                    .condition(Syntax.of(sql, site.stage().scope())) + "))"));
            calls.addAll(repetition(step));
            if (!step.text("link").startsWith("not")) {
                values.add("match.get(" + name + ")");
            }
        }
        calls.add(options.has("within") ? "within(" + JavaText.duration(options.number("within")) + ")" : "");
        String pattern = site.job().variable(site.stage().id() + " pattern", "cep");
        site.declare("Pattern<" + input + ", ?>", pattern, Chains.of("Pattern", calls));
        match(site, pattern, values);
    }

    private static void match(Site site, String pattern, List<String> values) {
        boolean keyed = !site.stage().input().key().isEmpty();
        boolean diverts = site.stage().isWired(Port.LATE);
        String tag = diverts ? site.tag(Port.LATE, site.input().type()) : "";
        String function = site.function(
                "Matches",
                new Template("pattern")
                        .with("out", site.result())
                        .with("timeouts", site.stage().isWired(TIMEOUT))
                        .with("key", keyed ? site.keyType() + " key = " + site.keyOf(0, "row") : "")
                        .with("result", site.result().create("", values)));
        String stream = keyed ? Chains.onOneLine(site.keyed(0)) : site.input().variable();
        site.operator(
                "CEP.pattern(" + stream + ", " + pattern + ")",
                "inEventTime()",
                diverts ? "sideOutputLateData(" + tag + ")" : "",
                "process(new " + function + "())");
        site.side(TIMEOUT, function + ".TIMEOUT");
        site.side(Port.LATE, tag);
    }

    private static String skip(Options options) {
        return switch (options.text("skip")) {
            case "toNext" -> ", AfterMatchSkipStrategy.skipToNext()";
            case "pastLast" -> ", AfterMatchSkipStrategy.skipPastLastEvent()";
            default -> "";
        };
    }

    private static List<String> repetition(Options step) {
        String times = step.text("times").strip();
        if (times.equals("1")) {
            return List.of();
        }
        String call = times.equals("1+")
                ? "oneOrMore()"
                : (times.endsWith("+") ? "timesOrMore(" : "times(") + times.replace("+", "") + ")";
        return List.of(call, step.is("consecutive", true) ? "consecutive()" : "");
    }
}
