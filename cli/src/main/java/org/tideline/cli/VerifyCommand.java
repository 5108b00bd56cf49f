package org.tideline.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.verify.Verdict;
import org.tideline.simulator.verify.Verification;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline verify}. */
@Command(name = "verify", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class VerifyCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(VerifyCommand.class);

    private final Terminal terminal;

    @Option(names = "--cluster", paramLabel = "HOST:PORT")
    @Nullable
    String cluster;

    @Mixin
    PipelineArguments arguments;

    VerifyCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        Verification verification;
        try (FlinkDelivery flink = new FlinkDelivery(terminal, cluster)) {
            verification = arguments.withPlan(flink::verify);
        }
        for (Verdict verdict : verification.sinks()) {
            terminal.show(TEXTS.message("flink.sink", verdict.sink(), verdict.summary()));
            verdict.details().forEach(detail -> terminal.show(TEXTS.message("flink.detail", detail)));
        }
        terminal.show(verification.summary());
        return switch (verification.outcome()) {
            case AGREES -> ExitStatus.DONE;
            case DIFFERS -> ExitStatus.FAILED;
            case NOT_COMPARED -> ExitStatus.NOT_COMPARED;
        };
    }
}
