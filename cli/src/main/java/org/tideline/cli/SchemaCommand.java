package org.tideline.cli;

import java.util.Locale;
import java.util.concurrent.Callable;
import org.tideline.engine.plan.PipelineSchema;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Command;

/** {@code tideline schema}. */
@Command(name = "schema", resourceBundle = "org.tideline.cli.messages")
final class SchemaCommand implements Callable<Integer> {
    private final Terminal terminal;

    SchemaCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.showJson(new PipelineSchema(Locale.getDefault()).of(new Simulator().catalogue()));
        return ExitStatus.DONE;
    }
}
