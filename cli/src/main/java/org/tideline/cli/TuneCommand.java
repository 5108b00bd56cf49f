package org.tideline.cli;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.tune.Knob;
import org.tideline.simulator.tune.Trial;
import org.tideline.simulator.tune.Tuner;
import org.tideline.simulator.tune.Variants;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline tune}. */
@Command(name = "tune", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class TuneCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(TuneCommand.class);
    private static final List<String> COLUMNS =
            List.of("lost", "kept", "wrong", "meanLatency", "maxLatency", "windows");

    private final Terminal terminal;

    @Option(names = "--target", paramLabel = "PERCENT")
    String target = "99.9";

    @Option(names = "--lateness")
    boolean lateness;

    @Option(names = "--periodic")
    boolean periodic;

    @Option(names = "--json", descriptionKey = "jsonObject")
    boolean json;

    @Mixin
    PipelineArguments arguments;

    TuneCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        if (!target.matches("(100(\\.0+)?|\\d\\d?(\\.\\d{1,9})?)%?")) {
            throw new Refusal(TEXTS.message("tune.badTarget", Hints.excerpt(target)));
        }
        BigDecimal percent = new BigDecimal(target.replace("%", ""));
        return arguments.withPlan(given -> {
            Plan plan = periodic ? arguments.plan(Variants.periodic(given)) : given;
            Knob knob = lateness ? Knob.LATENESS : Knob.DELAY;
            Map<Long, Trial> trials = new TreeMap<>();
            Optional<Trial> smallest;
            try (Progress progress = new Progress(terminal)) {
                Tuner tuner = new Tuner(plan, knob, arguments::plan);
                List<Long> values = tuner.valuesWorthTrying();
                for (long millis : values) {
                    trials.put(millis, tuner.trial(millis));
                    progress.update(trials.size() / (values.size() + 2.0));
                }
                smallest = tuner.smallestKeeping(percent);
            }
            smallest.ifPresent(trial -> trials.put(trial.millis(), trial));
            if (json) {
                terminal.showJson(PropertyTree.EMPTY
                        .with("smallestMs", smallest.map(Trial::millis).orElse(null))
                        .with(
                                "trials",
                                trials.values().stream()
                                        .map(TuneCommand::jsonOf)
                                        .toList()));
            } else {
                print(trials.values(), knob.valuesIn(plan).values());
                advise(smallest, percent, knob.valuesIn(plan).keySet());
            }
            return ExitStatus.DONE;
        });
    }

    private void print(Collection<Trial> trials, Collection<Long> present) {
        TextTable table = new TextTable();
        table.addColumn(TEXTS.text(lateness ? "tune.lateness" : "tune.delay"), true);
        COLUMNS.forEach(column -> table.addColumn(TEXTS.text("tune." + column), true));
        table.addColumn("", false);
        for (Trial trial : trials) {
            table.addRow(List.of(
                    Durations.format(trial.millis()),
                    TEXTS.text("count", trial.rowsLost()),
                    TEXTS.text("share", trial.shareKept()),
                    TEXTS.text("tune.ofAll", trial.wrongResults(), trial.results()),
                    spell(trial.meanLatencyMillis()),
                    spell(trial.maxLatencyMillis()),
                    TEXTS.text("count", trial.peakWindows()),
                    present.contains(trial.millis()) ? TEXTS.text("tune.now") : ""));
        }
        table.printTo(terminal.out());
        terminal.out().println();
    }

    private void advise(Optional<Trial> smallest, BigDecimal percent, Set<String> nodes) {
        if (smallest.isEmpty()) {
            terminal.show(TEXTS.message("tune.none", percent.toPlainString()));
            return;
        }
        String value = Durations.format(smallest.get().millis());
        terminal.show(TEXTS.message(
                lateness ? "tune.smallest.lateness" : "tune.smallest.delay",
                percent.toPlainString(),
                value,
                String.join(", ", nodes)));
    }

    private static String spell(OptionalLong millis) {
        return millis.isPresent() ? Durations.spell(millis.getAsLong()).text() : "–";
    }

    private static Object jsonOf(Trial trial) {
        return PropertyTree.EMPTY
                .with("ms", trial.millis())
                .with("events", trial.events())
                .with("rowsLost", trial.rowsLost())
                .with("results", trial.results())
                .with("wrongResults", trial.wrongResults())
                .with(
                        "meanLatencyMs",
                        trial.meanLatencyMillis().stream().boxed().findAny().orElse(null))
                .with(
                        "maxLatencyMs",
                        trial.maxLatencyMillis().stream().boxed().findAny().orElse(null))
                .with("peakWindows", trial.peakWindows())
                .members();
    }
}
