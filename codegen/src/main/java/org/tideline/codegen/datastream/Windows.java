package org.tideline.codegen.datastream;

import java.util.List;
import org.tideline.codegen.graph.Options;
import org.tideline.codegen.syntax.Chains;
import org.tideline.codegen.syntax.JavaText;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.windowing.WindowFields;

/** The {@code window} node, on Flink's own windows. */
final class Windows {
    static final List<String> BOUNDS = List.of(
            "Instant.ofEpochMilli(context.window().getStart())", "Instant.ofEpochMilli(context.window().getEnd())");

    private Windows() {}

    static void translate(Site site) {
        Options options = site.options();
        if (options.is("output", "rows") && !options.is("window.kind", "session")) {
            assignOnly(site);
            return;
        }
        boolean keyed = !site.stage().input().key().isEmpty();
        boolean diverts = site.stage().isWired(Port.LATE);
        String tag = diverts ? site.tag(Port.LATE, site.input().type()) : "";
        String evaluation = options.is("output", "rows") ? eachRow(site, keyed) : aggregated(site, keyed);
        site.operator(
                keyed ? site.keyed(0) : site.input().variable(),
                grouping(options, keyed),
                options.has("emitEvery")
                        ? "trigger(new EarlyFiring(%sTrigger.create(), %s))"
                                .formatted(domain(options), JavaText.duration(options.number("emitEvery")))
                        : "",
                lateness(options),
                diverts ? "sideOutputLateData(" + tag + ")" : "",
                evaluation);
        site.side(Port.LATE, tag);
    }

    static String assigner(Options options) {
        String domain = domain(options);
        String size = JavaText.duration(options.number("window.size"));
        String offset = JavaText.duration(options.number("window.offset"));
        String shift = options.number("window.offset") == 0 ? "" : ", " + offset;
        return switch (options.text("window.kind")) {
            case "tumbling" -> "Tumbling%sWindows.of(%s%s)".formatted(domain, size, shift);
            case "sliding" ->
                "Sliding%sWindows.of(%s, %s%s)"
                        .formatted(domain, size, JavaText.duration(options.number("window.slide")), shift);
            case "session" ->
                "%sSessionWindows.withGap(%s)".formatted(domain, JavaText.duration(options.number("window.gap")));
            default ->
                "new CumulatingWindows(Tumbling%sWindows.of(%s%s), %s)"
                        .formatted(domain, size, shift, JavaText.duration(options.number("window.step")));
        };
    }

    static String lateness(Options options) {
        long millis = options.number("allowedLateness");
        return millis == 0 || options.is("time", "processing")
                ? ""
                : "allowedLateness(" + JavaText.duration(millis) + ")";
    }

    private static String domain(Options options) {
        return options.is("time", "processing") ? "ProcessingTime" : "EventTime";
    }

    private static String grouping(Options options, boolean keyed) {
        String all = keyed ? "(" : "All(";
        if (!options.is("window.kind", "count")) {
            return "window" + all + assigner(options) + ")";
        }
        return "countWindow" + all + options.number("window.size")
                + (options.has("window.slide") ? ", " + options.number("window.slide") : "") + ")";
    }

    private static String aggregated(Site site, boolean keyed) {
        Accumulators totals = new Accumulators(site);
        boolean counting = site.options().is("window.kind", "count");
        RowType result = site.result();
        List<String> bounds = counting ? List.of() : BOUNDS;
        String function = site.function(
                "Window",
                new Template("window")
                        .with("out", result)
                        .with("keyed", keyed)
                        .with("key", site.keyType())
                        .with("window", counting ? "GlobalWindow" : "TimeWindow")
                        .with("totals", totals.function() + ".Totals")
                        .with("mayEmpty", site.stage().input().retracting())
                        .with("retracts", result.changelog())
                        .with(
                                "start",
                                result.changelog() && site.options().is("window.kind", "session")
                                        ? result.component(WindowFields.START)
                                        : "")
                        .with(
                                "result",
                                result.create("RowKind.INSERT", site.keyFields("key"), bounds, totals.results())));
        return "aggregate(new %s(), new %s())".formatted(totals.function(), function);
    }

    private static String eachRow(Site site, boolean keyed) {
        String function = site.function(
                "Window",
                new Template("window-rows")
                        .with("out", site.result())
                        .with("keyed", keyed)
                        .with("key", site.keyType())
                        .with("result", withWindow(site, BOUNDS)));
        return "process(new " + function + "())";
    }

    /** Rows leave at once, so nothing of Flink's windows is needed but their assigner. */
    private static void assignOnly(Site site) {
        RowType result = site.result();
        String function = site.function(
                "Windows",
                new Template("window-assigner")
                        .with("out", result)
                        .with("assigner", assigner(site.options()))
                        .with(
                                "result",
                                withWindow(
                                        site,
                                        BOUNDS.stream()
                                                .map(bound -> bound.replace("context.window()", "window"))
                                                .toList())));
        String end = "row." + result.component(WindowFields.END) + "().toEpochMilli() - 1";
        site.operator(
                Chains.of(site.input().variable(), "process(new " + function + "())") + site.helper("assign"),
                Timing.retimed(result, end, 0));
        if (site.stage().isWired(Port.LATE)) {
            site.stream(Port.LATE, site.input() + ".filter(row -> false)" + site.helper(Port.LATE));
        }
    }

    private static String withWindow(Site site, List<String> bounds) {
        return site.result().create("row.op()", site.input().type().fieldsOf("row"), bounds);
    }
}
