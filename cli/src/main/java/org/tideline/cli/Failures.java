package org.tideline.cli;

import java.util.List;
import java.util.Set;
import org.tideline.engine.checkpoint.ResumeRefused;
import org.tideline.engine.plan.InvalidPipelineException;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import picocli.CommandLine;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a short message and an exit status. */
final class Failures {
    private static final Texts TEXTS = Texts.of(Failures.class);

    private final Terminal terminal;

    Failures(Terminal terminal) {
        this.terminal = terminal;
    }

    int wrongCall(ParameterException wrong) {
        CommandLine command = wrong.getCommandLine();
        terminal.tell(describe(wrong, command.getCommandSpec()));
        terminal.tell(TEXTS.message("call.seeHelp", command.getCommandSpec().qualifiedName()));
        return ExitStatus.REFUSED;
    }

    int report(Throwable failure) {
        if (failure instanceof InvalidPipelineException invalid) {
            return report(Refusal.of(invalid.problems(), Problem::located));
        }
        if (failure instanceof Refusal refusal) {
            refusal.reasons().forEach(terminal::tell);
            return refusal.status();
        }
        if (failure instanceof TidelineException known) {
            terminal.tell(known.message());
        } else if (failure instanceof OutOfMemoryError) {
            terminal.tell(TEXTS.message("failure.memory", Runtime.getRuntime().maxMemory() >> 20));
        } else {
            terminal.tell(TEXTS.message("failure.unexpected", failure.toString()));
        }
        if (System.getenv("TIDELINE_DEBUG") != null) {
            failure.printStackTrace(terminal.err());
        }
        return failure instanceof ResumeRefused ? ExitStatus.REFUSED : ExitStatus.FAILED;
    }

    private static Message describe(ParameterException wrong, CommandSpec command) {
        if (wrong instanceof UnmatchedArgumentException unmatched) {
            return unmatched(unmatched.getUnmatched().get(0), command);
        }
        if (wrong instanceof MissingParameterException missing) {
            return TEXTS.message("call.missing", nameOf(missing.getMissing().get(0)));
        }
        if (wrong instanceof OverwrittenOptionException twice) {
            return TEXTS.message("call.twice", nameOf(twice.getOverwritten()));
        }
        return wrong.getArgSpec() == null
                ? TEXTS.message("call.other", String.valueOf(wrong.getMessage()))
                : TEXTS.message("call.badValue", nameOf(wrong.getArgSpec()), Hints.excerpt(wrong.getValue()));
    }

    private static Message unmatched(String argument, CommandSpec command) {
        if (argument.startsWith("-")) {
            List<String> options =
                    command.options().stream().map(OptionSpec::longestName).toList();
            return TEXTS.message("call.unknownOption", Hints.excerpt(argument), Hints.nearest(argument, options));
        }
        Set<String> commands = command.subcommands().keySet();
        return commands.isEmpty()
                ? TEXTS.message("call.surplus", Hints.excerpt(argument))
                : TEXTS.message("call.unknownCommand", Hints.excerpt(argument), Hints.nearest(argument, commands));
    }

    private static String nameOf(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + " " + option.paramLabel()
                : argument.paramLabel();
    }
}
