package org.tideline.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.Endpoint;
import org.tideline.simulator.live.Endpoints;
import org.tideline.simulator.live.Intake;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline record}. It only listens: no node runs, so the pipeline need not be valid yet. */
@Command(name = "record", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class RecordCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(RecordCommand.class);

    private final Terminal terminal;

    @Mixin
    PipelineArguments arguments;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "[ID=]FILE",
            descriptionKey = "recordTo")
    List<String> outputs = new ArrayList<>();

    @Option(names = "--limit", paramLabel = "N", descriptionKey = "mostRecords")
    long limit = Long.MAX_VALUE;

    @Option(names = "--record-limit", paramLabel = "SIZE")
    String size = RecordingFiles.USUAL_LIMIT;

    RecordCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    @SuppressWarnings("try") // The signals are caught for as long as the block lasts.
    public Integer call() {
        if (limit < 1) {
            throw new Refusal(TEXTS.message("record.notPositive"));
        }
        Plan plan = arguments.plan(arguments.pipeline());
        Map<String, Endpoint> endpoints =
                Endpoints.of(plan, arguments.simulator().catalogue(), arguments.folder());
        Map<String, Path> files = RecordingFiles.bySource(outputs, endpoints.keySet(), Set.of());
        endpoints.keySet().retainAll(files.keySet());
        try (RecordingFiles recordings =
                        new RecordingFiles(terminal, files, endpoints, source -> Optional.empty(), limit, size);
                Intake intake = new Intake(System.getenv(), new ConnectionReport(terminal));
                Interrupts interrupts = new Interrupts(terminal, intake::stop)) {
            endpoints.forEach((source, endpoint) -> intake.connect(source, endpoint, Map.of()));
            intake.recordOn(recordings.deck());
            recordings.summarise();
            intake.requireNoFailure();
        }
        return ExitStatus.DONE;
    }
}
