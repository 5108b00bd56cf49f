package org.tideline.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. With no subcommand it opens the workbench. */
@Command(name = "tideline", resourceBundle = "org.tideline.cli.messages")
public final class Tideline implements Callable<Integer> {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    public static void main(String[] arguments) {
        System.exit(
                execute(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), arguments));
    }

    /** Runs a command line, and gives its exit status. */
    static int execute(OutputStream standardOutput, OutputStream standardError, String... arguments) {
        Terminal terminal = new Terminal(standardOutput, standardError);
        Failures failures = new Failures(terminal);
        try {
            return new CommandLine(new Tideline())
                    .addSubcommand(new RunCommand(terminal))
                    .addSubcommand(new CheckCommand(terminal))
                    .addSubcommand(new ExplainCommand(terminal))
                    .addSubcommand(new OpenCommand())
                    .setOut(terminal.out())
                    .setErr(terminal.err())
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((wrong, given) -> failures.wrongCall(wrong))
                    .setExecutionExceptionHandler((failure, command, parsed) -> failures.report(failure))
                    .execute(arguments);
        } catch (OutOfMemoryError e) {
            return failures.report(e);
        } finally {
            terminal.out().flush();
        }
    }

    @Override
    public Integer call() {
        return new OpenCommand().call();
    }
}
