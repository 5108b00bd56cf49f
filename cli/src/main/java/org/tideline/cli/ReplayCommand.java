package org.tideline.cli;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineWriter;
import org.tideline.engine.plan.FileClashes;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.file.FileParameters;
import org.tideline.simulator.file.StandardInput;
import org.tideline.simulator.importing.FileImport;
import org.tideline.simulator.importing.Roles;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline replay}. */
@Command(name = "replay", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class ReplayCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(ReplayCommand.class);

    private final Terminal terminal;

    @Mixin
    EventFileArguments arguments = new EventFileArguments();

    @Option(names = "--window", paramLabel = "D", descriptionKey = "windowSize")
    @Nullable
    String window;

    @Option(names = "--delay", paramLabel = "D")
    @Nullable
    String delay;

    @Option(names = "--save", paramLabel = "PIPELINE")
    @Nullable
    Path save;

    @Option(names = "--json")
    boolean json;

    ReplayCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (save != null && (Files.exists(save) || arguments.file.equals(StandardInput.PATH))) {
            throw new Refusal(
                    TEXTS.message(Files.exists(save) ? "replay.exists" : "replay.standardInput", save.toString()));
        }
        Delivery delivery = new Delivery(terminal);
        Simulator simulator = new Simulator(StandardInput.of(System.in));
        Pipeline pipeline = build(arguments.open(simulator));
        simulator.run(pipeline, EventFileArguments.HERE, plan -> {
            delivery.run(plan.requireValid(), json);
            return plan;
        });
        if (save != null) {
            Path folder = requireNonNull(FileClashes.real(save).getParent());
            String path = folder.relativize(FileClashes.real(Path.of(arguments.file)))
                    .toString()
                    .replace(File.separatorChar, '/');
            PipelineWriter.write(
                    pipeline.withNode(
                            FileImport.SOURCE, source -> source.withProperty(FileParameters.PATH.path(), path)),
                    save);
            terminal.tell(TEXTS.message("replay.saved", save.toString()));
        }
        return ExitStatus.DONE;
    }

    private Pipeline build(FileImport events) {
        Optional<Long> givenWindow = millisOf("--window", window, ValueKind.Span.POSITIVE);
        Optional<Long> givenDelay = millisOf("--delay", delay, ValueKind.Span.NOT_NEGATIVE);
        Roles roles = arguments.roles(events);
        terminal.tell(EventFileArguments.describe(roles));
        if (givenWindow.isPresent() && givenDelay.isPresent() && save == null) {
            return events.pipeline(events.source(roles), roles.key(), givenWindow.get(), givenDelay.get());
        }
        FileImport.Inspected inspected;
        try (Progress progress = new Progress(terminal)) {
            inspected = events.inspect(roles, save != null, progress::update);
        }
        long windowMillis = givenWindow.orElseGet(inspected::fittingWindow);
        long delayMillis = givenDelay.orElseGet(inspected::fittingDelay);
        terminal.tell(TEXTS.message("replay.chosen", Durations.format(windowMillis), Durations.format(delayMillis)));
        return events.pipeline(inspected.source(), roles.key(), windowMillis, delayMillis);
    }

    private static Optional<Long> millisOf(String option, @Nullable String typed, ValueKind.Span kind) {
        return Refusal.reading(option, () -> Optional.ofNullable(typed).map(kind::read));
    }
}
