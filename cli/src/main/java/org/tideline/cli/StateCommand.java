package org.tideline.cli;

import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.state.Advice;
import org.tideline.simulator.state.BackendRun;
import org.tideline.simulator.state.BackendSurvey;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Figure;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline state}. */
@Command(name = "state", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class StateCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(StateCommand.class);

    private final Terminal terminal;

    @Option(names = "--json", descriptionKey = "jsonObject")
    boolean json;

    @Mixin
    PipelineArguments arguments;

    StateCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        return arguments.withPlan(plan -> {
            Backends measured;
            try (Progress progress = new Progress(terminal)) {
                measured = new BackendSurvey(plan).withCheckpoints().measure(progress::update);
            }
            Advice advice = measured.advice();
            if (advice.backend() == null) {
                throw new TidelineException(advice.reasons().get(0));
            }
            if (json) {
                terminal.showJson(jsonOf(measured, advice.backend(), advice.reasons()));
            } else {
                print(measured);
                terminal.show(TEXTS.message(
                        plan.settings().checkpointEveryMillis() > 0 ? "state.every" : "state.everyChosen",
                        Durations.format(measured.plan().settings().checkpointEveryMillis())));
                advice.reasons().forEach(terminal::show);
            }
            return ExitStatus.DONE;
        });
    }

    private void print(Backends measured) {
        TextTable table = new TextTable();
        table.addColumn("", false);
        measured.runs().forEach(run -> table.addColumn(run.name(), true));
        table.addRow(
                line(TEXTS.text("state.flink"), measured, run -> run.flinkName().text()));
        table.addRow(line(
                TEXTS.text("state.events"),
                measured,
                run -> TEXTS.text(run.failure() == null ? "count" : "state.died", run.events())));
        for (Figure figure : Figure.values()) {
            table.addRow(line(figure.overallLabel().text(), measured, run -> run.spellOverall(figure)));
        }
        table.printTo(terminal.out());
        terminal.out().println();
    }

    private static List<String> line(String title, Backends measured, Function<BackendRun, String> cell) {
        return Stream.concat(Stream.of(title), measured.runs().stream().map(cell))
                .toList();
    }

    private static PropertyTree jsonOf(Backends measured, Backend advised, List<Message> reasons) {
        PropertyTree json = PropertyTree.EMPTY.with(
                "checkpointEveryMs", measured.plan().settings().checkpointEveryMillis());
        for (BackendRun run : measured.runs()) {
            json = json.with("backends." + run.name(), jsonOf(run).members());
        }
        return json.with("advice.backend", measured.of(advised).name())
                .with("advice.reasons", reasons.stream().map(Message::text).toList());
    }

    private static PropertyTree jsonOf(BackendRun run) {
        BackendRun.Failure failure = run.failure();
        PropertyTree json = PropertyTree.EMPTY
                .with("flink", run.flinkName().text(Locale.ROOT))
                .with("events", run.events())
                .with("failure", failure == null ? null : failure.message().text());
        for (Figure figure : Figure.values()) {
            json = json.with(
                    figure.key(), run.overall(figure).stream().boxed().findAny().orElse(null));
        }
        return json;
    }
}
