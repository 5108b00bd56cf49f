package org.tideline.cli;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.importing.Roles;
import org.tideline.simulator.inspect.Inspection;
import org.tideline.simulator.inspect.InspectionText;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline inspect}. */
@Command(name = "inspect", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class InspectCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(InspectCommand.class);
    private static final int LONGEST_BAR = 30;

    private final Terminal terminal;

    @Mixin
    EventFileArguments arguments = new EventFileArguments();

    @Option(names = "--json", descriptionKey = "jsonObject")
    boolean json;

    InspectCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        FileImport events = arguments.open(new Simulator(StandardInput.of(System.in)));
        Roles guessed = arguments.roles(events);
        // Who names the time and no arrival asks about the file as it stands; only a dump has no such order.
        boolean asItStands = !arguments.time.isEmpty() && arguments.arrival == null && guessed.partition() == null;
        Roles roles = asItStands ? guessed.withArrivalTime(List.of()) : guessed;
        FileImport.Inspected inspected;
        try (Progress progress = new Progress(terminal)) {
            inspected = events.inspect(roles, false, progress::update);
        }
        inspected.findings().forEach(terminal::tell);
        terminal.tell(EventFileArguments.describe(roles));
        if (json) {
            terminal.showJson(jsonOf(inspected.inspection(), inspected.times()));
        } else {
            print(inspected);
        }
        return ExitStatus.DONE;
    }

    private void print(FileImport.Inspected inspected) {
        Inspection found = inspected.inspection();
        terminal.out().println();
        new InspectionText(found, inspected.times()).sentences().forEach(terminal::show);
        if (found.outOfOrder() == 0) {
            return;
        }
        TextTable histogram = new TextTable();
        histogram.addColumn(TEXTS.text("inspect.lag"), false);
        histogram.addColumn(TEXTS.text("inspect.events"), true);
        histogram.addColumn("", false);
        for (Inspection.Bucket bucket : found.lagHistogram()) {
            int bar = (int) Math.ceil((double) LONGEST_BAR * bucket.rows() / found.rows());
            histogram.addRow(
                    List.of(InspectionText.nameOf(bucket).text(), TEXTS.text("count", bucket.rows()), "█".repeat(bar)));
        }
        TextTable percentiles = new TextTable();
        percentiles.addColumn(TEXTS.text("inspect.share"), true);
        percentiles.addColumn(TEXTS.text("inspect.lagsAtMost"), true);
        found.lagPercentiles()
                .forEach(each -> percentiles.addRow(List.of(
                        TEXTS.text("share", each.percent() / 100),
                        Durations.spell(each.lagMillis()).text())));
        for (TextTable table : List.of(histogram, percentiles)) {
            terminal.out().println();
            table.printTo(terminal.out());
        }
        terminal.out().println();
        terminal.show(TEXTS.message("inspect.next", Durations.format(inspected.fittingDelay())));
    }

    private static PropertyTree jsonOf(Inspection found, TimeDisplay times) {
        Inspection.KeySpread keys = found.keys();
        return PropertyTree.EMPTY
                .with("rows", found.rows())
                .with("invalidRows", found.invalidRows())
                .with("outOfOrder", found.outOfOrder())
                .with("maxLagMs", found.maxLagMillis())
                .with("firstTime", found.rows() == 0 ? null : found.first())
                .with("lastTime", found.rows() == 0 ? null : found.last())
                .with("partitions", found.partitions())
                .with(
                        "lagPercentiles",
                        each(
                                found.lagPercentiles(),
                                (lag, object) ->
                                        object.with("percent", lag.percent()).with("lagMs", lag.lagMillis())))
                .with(
                        "lagHistogram",
                        each(
                                found.lagHistogram(),
                                (bucket, object) -> object.with(
                                                "upToMs",
                                                bucket.upToMillis() == Long.MAX_VALUE ? null : bucket.upToMillis())
                                        .with("rows", bucket.rows())))
                .with("keys", keys == null ? null : keys.distinct())
                .with("allKeysCounted", keys == null ? null : keys.complete())
                .with(
                        "busiestKeys",
                        keys == null
                                ? null
                                : each(
                                        keys.busiest(),
                                        (key, object) -> object.with("key", times.value(key.key()))
                                                .with("rows", key.rows())))
                .with(
                        "gaps",
                        each(
                                found.gaps(),
                                (gap, object) -> object.with("from", gap.from())
                                        .with("to", gap.to())
                                        .with("line", gap.line())))
                .with("farFutureRows", found.outlierCount())
                .with(
                        "farFuture",
                        each(
                                found.outliers(),
                                (outlier, object) ->
                                        object.with("line", outlier.line()).with("time", outlier.time())));
    }

    private static <T> Object each(List<T> items, BiFunction<T, PropertyTree, PropertyTree> members) {
        return items.stream()
                .map(item -> members.apply(item, PropertyTree.EMPTY).members())
                .toList();
    }
}
