package org.tideline.cli;

import java.util.function.Function;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.simulator.sink.FileSinks;

/** Brings a run's rows to the screen and to files. Nothing is printed, and no file replaced, unless all have come. */
final class Delivery {
    private final Terminal terminal;
    private final long startNanos = System.nanoTime();

    Delivery(Terminal terminal) {
        this.terminal = terminal;
    }

    void run(Plan plan, boolean json) {
        deliver(plan, json, sinks -> {
            try (Job job = new JobSetup(plan).writingTo(sinks).start();
                    Progress progress = new Progress(terminal)) {
                progress.runToEnd(job);
                return job.summary();
            }
        });
    }

    void deliver(Plan plan, boolean json, Function<Sinks, RunSummary> rows) {
        RunSummary summary = write(plan, json, rows);
        new RunReport(terminal::tell).summarise(summary, System.nanoTime() - startNanos);
    }

    /** Gives what the run says of itself. */
    <T> T write(Plan plan, boolean json, Function<Sinks, T> rows) {
        try (Screen screen = json ? new JsonScreen() : new TableScreen(plan.timeDisplay());
                FileSinks files = new FileSinks(screen)) {
            T summary = rows.apply(files);
            files.commit();
            screen.printTo(terminal);
            RunReport report = new RunReport(terminal::tell);
            report.describe(plan);
            files.rowsWritten().forEach(report::wrote);
            return summary;
        }
    }
}
