package org.tideline.cli;

import java.util.concurrent.Callable;
import java.util.function.Function;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.simulator.sink.FileSinks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline run}. */
@Command(name = "run", resourceBundle = "org.tideline.cli.messages", sortOptions = false, abbreviateSynopsis = true)
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;
    private final RunReport report;
    private final long startNanos = System.nanoTime();

    @Option(names = "--json")
    boolean json;

    @Mixin
    PipelineArguments arguments = new PipelineArguments();

    @Mixin
    RecoveryOptions recovery = new RecoveryOptions();

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
        report = new RunReport(terminal::tell);
    }

    @Override
    public Integer call() {
        return arguments.withPlan(plan -> {
            if (recovery.isWanted(plan.settings())) {
                runRecoverably(plan);
            } else {
                deliver(plan, sinks -> runPlainly(plan, sinks));
            }
            return ExitStatus.DONE;
        });
    }

    private RunSummary runPlainly(Plan plan, Sinks sinks) {
        try (Job job = new JobSetup(plan).writingTo(sinks).start();
                Progress progress = new Progress(terminal)) {
            progress.runToEnd(job);
            return job.summary();
        }
    }

    private void runRecoverably(Plan plan) {
        CheckpointReport checkpoints = new CheckpointReport(terminal::tell, plan.settings());
        try (RecoverableRun run = recovery.start(plan, checkpoints)) {
            boolean ended;
            try (Progress progress = new Progress(terminal)) {
                ended = recovery.drive(run, progress, checkpoints);
            }
            if (ended) {
                deliver(plan, sinks -> {
                    run.deliverTo(sinks);
                    return run.job().summary();
                });
                run.finish();
            }
            checkpoints.summarise();
        }
    }

    /** Nothing is printed, and no file replaced, unless all rows have come. */
    private void deliver(Plan plan, Function<Sinks, RunSummary> rows) {
        try (Screen screen = json ? new JsonScreen() : new TableScreen(plan.timeDisplay());
                FileSinks files = new FileSinks(screen)) {
            RunSummary summary = rows.apply(files);
            files.commit();
            screen.printTo(terminal);
            report.describe(plan);
            files.rowsWritten().forEach(report::wrote);
            report.summarise(summary, System.nanoTime() - startNanos);
        }
    }
}
