package org.tideline.cli;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.tideline.engine.operator.Category;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.engine.source.SourceData;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/** What the command says about a pipeline and its run, beside the rows. */
record RunReport(Consumer<Message> print) {
    private static final Texts TEXTS = Texts.of(RunReport.class);

    /** What was worked out about each source's data, and what the user may have overlooked. */
    void describe(Plan plan) {
        for (SourceData source : plan.sources()) {
            source.findings().forEach(finding -> print.accept(TEXTS.message("inFile", source.origin(), finding)));
        }
        if (plan.nodes().stream().noneMatch(node -> node.description().category() == Category.SINKS)) {
            print.accept(TEXTS.message("note.noSink"));
        }
    }

    void wrote(Path file, long rows) {
        print.accept(TEXTS.message("summary.wrote", rows, file.toString()));
    }

    void summarise(RunSummary run, long nanos) {
        count(run, nanos);
        ifAny(run.openWindows(), "note.open");
    }

    void count(RunSummary run, long nanos) {
        print.accept(TEXTS.message(
                "summary", run.events(), run.firings(), run.lateRowsDropped(), run.openWindows(), nanos / 1e9));
        ifAny(run.lateRowsDiverted(), "summary.diverted");
        ifAny(run.invalidRows(), "summary.invalid");
        ifAny(run.lateRowsDropped(), "note.dropped");
    }

    private void ifAny(long count, String key) {
        if (count > 0) {
            print.accept(TEXTS.message(key, count));
        }
    }
}
