package org.tideline.codegen.datastream;

import java.util.List;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.pipeline.Port;

/** The nodes that become one KeyedProcessFunction of a fixed form. */
final class KeyedFunctions {
    private KeyedFunctions() {}

    static void aggregate(Site site) {
        Accumulators totals = new Accumulators(site);
        process(
                site,
                new Template("running")
                        .with("aggregates", totals.function())
                        .with("mayEmpty", site.stage().input().retracting())
                        .with(
                                "result",
                                site.result().create("RowKind.INSERT", site.keyFields("key"), totals.results())));
    }

    static void timeout(Site site) {
        List<String> lastSeen = List.of("Instant.ofEpochMilli(lastSeen.value())");
        process(
                site,
                new Template("timeout")
                        .with("after", JavaText.duration(site.options().number("after")))
                        .with("result", site.result().create("", site.keyFields("context.getCurrentKey()"), lastSeen)));
    }

    static void deduplicate(Site site) {
        String keep = site.options().text("keep");
        String function = process(
                site,
                new Template(site.result().changelog() ? "keep-last" : "keep-first")
                        .with("byTime", keep.equals("earliest") || keep.equals("latest"))
                        .with(
                                "result",
                                site.result()
                                        .create(
                                                "RowKind.INSERT",
                                                site.input().type().fieldsOf("row"))));
        site.side("duplicates", function + ".DUPLICATES");
        site.side(Port.LATE, function + ".LATE");
    }

    private static String process(Site site, Template template) {
        String function =
                site.function("Function", template.with("key", site.keyType()).with("out", site.result()));
        site.operator(site.keyed(0), "process(new " + function + "())");
        return function;
    }
}
