package org.tideline.cli;

import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.simulator.run.Simulator;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code tideline run}. */
@Command(name = "run", resourceBundle = "org.tideline.cli.messages")
final class RunCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Mixin
    PipelineArguments arguments = new PipelineArguments();

    @Option(names = "--json")
    boolean json;

    RunCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        long startNanos = System.nanoTime();
        return new Simulator().run(arguments.pipeline(), arguments.folder(), plan -> attempt(plan, startNanos));
    }

    private int attempt(Plan plan, long startNanos) {
        arguments.requireValid(plan);
        try (Screen screen = json ? new JsonScreen() : new TableScreen(plan.timeDisplay());
                FileSinks files = new FileSinks(screen)) {
            RunSummary summary = runToEnd(new JobSetup(plan).writingTo(files));
            files.commit();
            screen.printTo(terminal);
            RunReport report = new RunReport(terminal::tell);
            report.describe(plan);
            files.rowsWritten().forEach(report::wrote);
            report.summarise(summary, System.nanoTime() - startNanos);
            return ExitStatus.DONE;
        }
    }

    private RunSummary runToEnd(JobSetup setup) {
        try (Job job = setup.start();
                Progress progress = new Progress(terminal)) {
            while (job.steps(Progress.STEPS_BETWEEN_UPDATES)) {
                progress.update(job.progress());
            }
            return job.summary();
        }
    }
}
