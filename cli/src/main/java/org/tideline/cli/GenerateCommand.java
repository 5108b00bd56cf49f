package org.tideline.cli;

import java.io.File;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.generator.GeneratorType;
import org.tideline.simulator.run.Simulator;
import org.tideline.simulator.sink.FileSinks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tideline generate}. */
@Command(
        name = "generate",
        resourceBundle = "org.tideline.cli.messages",
        sortOptions = false,
        abbreviateSynopsis = true)
final class GenerateCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(GenerateCommand.class);

    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "FILE", descriptionKey = "generated")
    String file = "";

    @Parameters(index = "1..*", paramLabel = "PROPERTY=VALUE", descriptionKey = "generatorProperty")
    Map<String, String> properties = new LinkedHashMap<>();

    @Option(names = "--replace")
    boolean replace;

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!replace && new File(file).exists()) {
            throw new Refusal(TEXTS.message("generate.exists", file));
        }
        Node generator = Overrides.withProperties(GeneratorType.node("generator"), properties);
        Node sink = new Node("file", "sink", PropertyTree.EMPTY.with("path", file))
                .withInputs(List.of(Port.parse(generator.id())));
        Plan plan = new Simulator()
                .plan(Pipeline.EMPTY.withNodes(List.of(generator, sink)), EventFileArguments.HERE)
                .requireValid();
        try (FileSinks files = new FileSinks(Sinks.DISCARD);
                Job job = new JobSetup(plan).writingTo(files).start()) {
            try (Progress progress = new Progress(terminal)) {
                progress.runToEnd(job);
            }
            files.commit();
            files.rowsWritten().forEach(new RunReport(terminal::tell)::wrote);
        }
        return ExitStatus.DONE;
    }
}
