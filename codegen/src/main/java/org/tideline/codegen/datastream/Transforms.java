package org.tideline.codegen.datastream;

import java.util.ArrayList;
import java.util.List;
import org.tideline.codegen.expression.Code;
import org.tideline.codegen.expression.JavaExpressions;
import org.tideline.codegen.expression.Value;
import org.tideline.codegen.graph.Lineage;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;

/** The nodes that keep no state. One that needs a side output or the row's time is a class, and any other a lambda. */
final class Transforms {
    private Transforms() {}

    static void filter(Site site) {
        String condition =
                inContext(site).condition(site.stage().expression("where")).text();
        boolean rejects = site.stage().isWired("rejected");
        if (!rejects && !needsContext(condition)) {
            site.operator(site.input().variable(), "filter(row -> " + condition + ")");
            return;
        }
        String otherwise = rejects ? " else {\n    context.output(REJECTED, row);\n}" : "";
        String function = process(site, "if (" + condition + ") {\n    collector.collect(row);\n}" + otherwise);
        site.side("rejected", function + ".REJECTED");
    }

    static void map(Site site) {
        String created = Site.create(site.result(), Lineage.ofMap(site.stage()), inContext(site));
        if (needsContext(created)) {
            process(site, "collector.collect(" + created + ");");
        } else {
            site.operator(site.input().variable(), "map(row -> " + created + ")");
        }
    }

    static void flatMap(Site site) {
        String name = site.options().text("as");
        RowType result = site.result();
        int position = result.schema().indexOf(name);
        List<String> fields = new ArrayList<>(site.input().type().fieldsOf("row"));
        if (position == fields.size()) {
            fields.add("element");
        }
        fields.set(position, "element");
        Value array = inContext(site).value(site.stage().expression("each"));
        String loop = "for (%s element : %s) {\n    collector.collect(%s);\n}"
                .formatted(
                        site.classes().javaType(result.schema().field(position).type(), name),
                        array.code(),
                        result.create("row.op()", fields));
        String body = guarded(array.present(), loop);
        if (needsContext(body)) {
            process(site, body);
        } else {
            site.operator(
                    site.input().variable(),
                    "flatMap((%s row, Collector<%s> collector) -> {\n%s        })"
                            .formatted(site.input().type(), result, body.indent(12)),
                    "returns(" + result + ".class)");
        }
    }

    static void keyBy(Site site) {
        StreamShape keyed = site.stage().output();
        RowType key = site.classes().key(new Schema(RowKey.fields(keyed)));
        site.define(
                Port.MAIN,
                "KeyedStream<%s, %s>".formatted(site.result(), key),
                site.input() + ".keyBy(row -> " + Site.create(key, Lineage.keyOf(keyed), site.expressions()) + ")",
                key);
    }

    static void union(Site site) {
        RowType result = site.result();
        List<String> alike = new ArrayList<>();
        for (int input = 0; input < site.stage().inputPorts().size(); input++) {
            Wire wire = site.input(input);
            if (wire.type().equals(result)) {
                alike.add(wire.variable());
                continue;
            }
            String variable = site.job().variable(wire + " widened", "union");
            String widened =
                    "map(row -> " + site.gather(result, Lineage.ofUnion(site.stage(), input), input, "row") + ")";
            alike.add(site.declare(
                    "DataStream<" + result + ">",
                    variable,
                    Chains.of(wire.variable(), widened) + site.helper("input" + (input + 1))));
        }
        site.stream(Port.MAIN, alike.get(0) + ".union(" + String.join(", ", alike.subList(1, alike.size())) + ")");
    }

    /** The statements, which run only if the condition holds. */
    static String guarded(Code condition, String statements) {
        return condition.text().equals("true") ? statements : "if (" + condition + ") {\n" + statements.indent(4) + "}";
    }

    private static JavaExpressions inContext(Site site) {
        return site.expressions(0, "row", Site.CONTEXT_TIME);
    }

    private static boolean needsContext(String java) {
        return JavaText.codeOnly(java).contains(Site.CONTEXT_TIME);
    }

    private static String process(Site site, String body) {
        String function = site.function(
                "Function",
                new Template("transform")
                        .with("out", site.result())
                        .with("rejects", site.stage().isWired("rejected"))
                        .with("body", body.indent(8).stripTrailing()));
        site.operator(site.input().variable(), "process(new " + function + "())");
        return function;
    }
}
