package org.tideline.cli;

import java.util.concurrent.Callable;
import picocli.AutoComplete;
import picocli.CommandLine.Command;

/** {@code tideline completion}. */
@Command(name = "completion", resourceBundle = "org.tideline.cli.messages")
final class CompletionCommand implements Callable<Integer> {
    private final Terminal terminal;

    CompletionCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        terminal.out().print(AutoComplete.bash("tideline", Tideline.with(Tideline.SUBCOMMANDS, terminal)));
        return ExitStatus.DONE;
    }
}
