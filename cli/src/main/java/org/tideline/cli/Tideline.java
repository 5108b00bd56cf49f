package org.tideline.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The entry point. With no subcommand it opens the workbench. */
@Command(name = "tideline", resourceBundle = "org.tideline.cli.messages", versionProvider = Version.class)
public final class Tideline implements Callable<Integer> {
    static final List<String> SUBCOMMANDS = List.of(
            "open",
            "run",
            "record",
            "check",
            "verify",
            "explain",
            "render",
            "export",
            "inspect",
            "replay",
            "tune",
            "state",
            "generate",
            "schema",
            "completion");

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true)
    boolean version;

    public static void main(String[] arguments) {
        System.exit(
                execute(new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), arguments));
    }

    /** Runs a command line, and gives its exit status. */
    static int execute(OutputStream standardOutput, OutputStream standardError, String... arguments) {
        Terminal terminal = new Terminal(standardOutput, standardError);
        Failures failures = new Failures(terminal);
        try {
            int status = isPlainRun(arguments)
                    ? runPlainly(arguments[1], terminal)
                    : parseAndRun(arguments, terminal, failures);
            return terminal.lostOutput().map(failures::report).orElse(status);
        } catch (RuntimeException | OutOfMemoryError e) {
            return failures.report(e);
        } finally {
            terminal.out().flush();
        }
    }

    static CommandLine with(List<String> subcommands, Terminal terminal) {
        CommandLine line = new CommandLine(new Tideline());
        for (String name : subcommands) {
            line.addSubcommand(subcommand(name, terminal));
        }
        return line;
    }

    @Override
    public Integer call() {
        return new OpenCommand().call();
    }

    /** With no option there is nothing to parse, and the parser takes a quarter of the time to start. */
    private static boolean isPlainRun(String[] arguments) {
        return arguments.length == 2 && arguments[0].equals("run") && !arguments[1].startsWith("-");
    }

    private static int runPlainly(String file, Terminal terminal) {
        RunCommand run = new RunCommand(terminal);
        run.arguments.file = Path.of(file);
        return run.call();
    }

    private static int parseAndRun(String[] arguments, Terminal terminal, Failures failures) {
        // Describing a subcommand takes reflection, so a call that names one does without the others.
        boolean named = arguments.length > 0 && SUBCOMMANDS.contains(arguments[0]);
        return with(named ? List.of(arguments[0]) : SUBCOMMANDS, terminal)
                .setOut(terminal.out())
                .setErr(terminal.err())
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((wrong, given) -> failures.wrongCall(wrong))
                .setExecutionExceptionHandler((failure, command, parsed) -> failures.report(failure))
                .execute(arguments);
    }

    private static Object subcommand(String name, Terminal terminal) {
        return switch (name) {
            case "open" -> new OpenCommand();
            case "run" -> new RunCommand(terminal);
            case "record" -> new RecordCommand(terminal);
            case "check" -> new CheckCommand(terminal);
            case "verify" -> new VerifyCommand(terminal);
            case "explain" -> new ExplainCommand(terminal);
            case "render" -> new RenderCommand(terminal);
            case "export" -> new ExportCommand(terminal);
            case "inspect" -> new InspectCommand(terminal);
            case "replay" -> new ReplayCommand(terminal);
            case "tune" -> new TuneCommand(terminal);
            case "state" -> new StateCommand(terminal);
            case "generate" -> new GenerateCommand(terminal);
            case "schema" -> new SchemaCommand(terminal);
            case "completion" -> new CompletionCommand(terminal);
            default -> throw new IllegalArgumentException(name);
        };
    }
}
