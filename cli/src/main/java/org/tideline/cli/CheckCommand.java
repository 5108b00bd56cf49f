package org.tideline.cli;

import java.util.List;
import java.util.concurrent.Callable;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.LessonCheck;
import org.tideline.simulator.run.Simulator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code tideline check}. */
@Command(name = "check", resourceBundle = "org.tideline.cli.messages")
final class CheckCommand implements Callable<Integer> {
    private static final Texts TEXTS = Texts.of(CheckCommand.class);

    private final Terminal terminal;

    @Mixin
    PipelineArguments arguments;

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
        arguments = new PipelineArguments(terminal);
    }

    @Override
    public Integer call() {
        return arguments.withPlan(this::describe);
    }

    private int describe(Plan plan) {
        TextTable table = new TextTable();
        List.of("check.node", "check.type", "check.fields").forEach(key -> table.addColumn(TEXTS.text(key), false));
        for (PlannedNode node : plan.nodes()) {
            StreamShape rows =
                    node.description().ports().isEmpty() ? node.inputs().get(0) : node.output(Port.MAIN);
            table.addRow(List.of(node.id(), node.node().type(), rows.schema().toString()));
        }
        table.printTo(terminal.out());
        terminal.out().println();
        new RunReport(terminal::show).describe(plan);
        List<Message> faults = new LessonCheck(new Simulator(), arguments.folder()).faultsOf(plan.pipeline());
        if (!faults.isEmpty()) {
            faults.forEach(terminal::show);
            throw new Refusal(TEXTS.message("check.lesson", arguments.file.toString()));
        }
        terminal.show(TEXTS.message("check.valid", arguments.file.toString()));
        return ExitStatus.DONE;
    }
}
