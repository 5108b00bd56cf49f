package org.tideline.ui.output;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.RunSummary;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.live.LiveEvents;
import org.tideline.simulator.sink.FileSinks;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Background;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.graph.FilePaths;
import org.tideline.ui.work.Mishaps;

/** Runs the whole pipeline once, in the background, to write its sinks' files. */
public final class OutputRun implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(OutputRun.class);
    private static final long REPORT_NANOS = 100_000_000;
    private static final int STEPS_BETWEEN_LOOKS = 1024;

    private final Document document;
    private final Questions questions;
    private final Notices notices;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private volatile boolean cancelled;

    public OutputRun(Document document, Questions questions, Notices notices) {
        this.document = document;
        this.questions = questions;
        this.notices = notices;
    }

    public Command command() {
        return Command.of(TEXTS.text("command"), "Shortcut+R", this::start).when(running.not());
    }

    /** Cancels a run; the files stay as they were. */
    @Override
    public void close() {
        cancelled = true;
    }

    private void start() {
        Pipeline pipeline = document.pipeline();
        Path folder = document.folder();
        List<Path> targets = new FilePaths(document.simulator().catalogue()).written(pipeline, folder);
        String existing =
                targets.stream().filter(Files::exists).map(Path::toString).collect(Collectors.joining("\n"));
        Optional<PlannedNode> sampled = document.planProperty().get().nodes().stream()
                .filter(node -> node.blueprint().source() instanceof LiveEvents events && events.isSample())
                .findFirst();
        if (targets.isEmpty()) {
            notices.show(TEXTS.text("noFiles"));
        } else if (sampled.isPresent()) {
            notices.show(TEXTS.text("sampleOnly", sampled.get().id()));
        } else if (existing.isEmpty() || questions.overwrite(TEXTS.message("existing", existing))) {
            cancelled = false;
            running.set(true);
            report(0);
            Background.start("output", () -> runInBackground(pipeline, folder));
        }
    }

    private void runInBackground(Pipeline pipeline, Path folder) {
        try {
            String outcome = document.simulator().run(pipeline, folder, this::write);
            Platform.runLater(() -> notices.show(outcome));
        } catch (RuntimeException | OutOfMemoryError e) {
            Platform.runLater(() -> {
                notices.show(TEXTS.text("failed"));
                questions.tell(Mishaps.explain(e));
            });
        } finally {
            Platform.runLater(() -> running.set(false));
        }
    }

    private String write(Plan plan) {
        try (FileSinks files = new FileSinks(Sinks.DISCARD);
                Job job = new JobSetup(plan.requireValid()).writingTo(files).start()) {
            long reported = System.nanoTime();
            for (long steps = 0; !cancelled && job.step(); steps++) {
                if (steps % STEPS_BETWEEN_LOOKS == 0 && System.nanoTime() - reported > REPORT_NANOS) {
                    reported = System.nanoTime();
                    double share = job.progress();
                    Platform.runLater(() -> report(share));
                }
            }
            if (cancelled) {
                return TEXTS.text("cancelled");
            }
            files.commit();
            return summary(files.rowsWritten(), job.summary());
        }
    }

    private void report(double share) {
        notices.showProgress(TEXTS.text("writing"), share, this::close);
    }

    private static String summary(Map<Path, Long> rows, RunSummary run) {
        List<String> lines = new ArrayList<>();
        rows.forEach((file, count) -> lines.add(TEXTS.text("wrote", count, file.toString())));
        if (run.lateRowsDropped() > 0) {
            lines.add(TEXTS.text("dropped", run.lateRowsDropped()));
        }
        if (run.openWindows() > 0) {
            lines.add(TEXTS.text("stillOpen", run.openWindows()));
        }
        return String.join("\n", lines);
    }
}
