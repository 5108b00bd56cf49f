package org.tideline.cli;

import java.nio.file.Path;
import java.util.Map;
import org.tideline.engine.checkpoint.RecoverableRun;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.runtime.Job;
import org.tideline.engine.runtime.JobSetup;
import org.tideline.engine.runtime.LiveDrive;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.kafka.KafkaSinkType;
import org.tideline.simulator.kafka.Topic;
import org.tideline.simulator.live.Intake;
import org.tideline.simulator.run.LiveRun;
import org.tideline.simulator.run.LiveSinks;

/** Brings a live run's rows to the screen, to files and to topics as they come, until its input ends or Ctrl-C. */
final class LiveDelivery {
    private static final Texts TEXTS = Texts.of(LiveDelivery.class);

    private final Terminal terminal;
    private final LiveOptions options;
    private final LiveRun run;
    private final Plan plan;
    private final Path folder;
    private final RunReport report;
    private final Screen screen;
    private final Intake intake;
    private final long startNanos = System.nanoTime();

    LiveDelivery(Terminal terminal, Plan offline, PipelineArguments arguments, LiveOptions options, boolean json) {
        this.terminal = terminal;
        this.options = options;
        folder = arguments.folder();
        run = new LiveRun(arguments.simulator(), offline, folder);
        plan = run.plan();
        report = new RunReport(terminal::tell);
        screen = json ? new JsonScreen(terminal.bytesOut()) : new LineScreen(plan.timeDisplay(), terminal.out());
        intake = new Intake(System.getenv(), new ConnectionReport(terminal));
    }

    void run(RecoveryOptions recovery) {
        recovery.requireFitForLiveRun();
        report.describe(plan);
        Map<String, Topic> topics = options.kafkaToScreen ? Map.of() : KafkaSinkType.topicsOf(plan, folder);
        try (intake;
                RecordingFiles recordings = RecordingFiles.ofRun(terminal, run, options, folder);
                LiveSinks sinks = new LiveSinks(plan, screen, topics, System.getenv())) {
            if (recovery.keepsCheckpoints()) {
                runRecoverably(recovery, sinks, recordings);
            } else {
                try (Job job = new JobSetup(plan).writingTo(sinks).start()) {
                    if (!drive(job, sinks, recordings) && job.summary().openWindows() > 0) {
                        terminal.tell(TEXTS.message("note.cutOff"));
                    }
                }
            }
            intake.requireNoFailure();
        }
    }

    private void runRecoverably(RecoveryOptions recovery, LiveSinks sinks, RecordingFiles recordings) {
        CheckpointReport checkpoints = new CheckpointReport(terminal::tell, plan.settings());
        try (RecoverableRun recoverable = recovery.start(plan, checkpoints, sinks)) {
            Job job = recoverable.job();
            if (drive(job, sinks, recordings)) {
                recoverable.finish();
            } else if (sinks.isPublished()) {
                new LiveDrive(job).passBarrier();
                checkpoints.stoppedLive(job.eventsRead());
            }
            checkpoints.summarise();
        }
    }

    /** Says whether the job came to its end. */
    @SuppressWarnings("try") // The signals are caught for as long as the block lasts.
    private boolean drive(Job job, LiveSinks sinks, RecordingFiles recordings) {
        try (Interrupts interrupts = new Interrupts(terminal, options.drain ? intake::drain : intake::stop)) {
            boolean ended = run.drive(job, intake, sinks, recordings::record, this::flush);
            if (sinks.isPublished()) {
                sinks.filesWritten().forEach(report::wrote);
                sinks.topicsWritten()
                        .forEach((topic, rows) -> terminal.tell(TEXTS.message("summary.sent", rows, topic)));
                recordings.summarise();
                report.count(job.summary(), System.nanoTime() - startNanos);
            }
            return ended;
        }
    }

    /** A reader that has had enough, as {@code head} has, ends the run. */
    private void flush() {
        screen.printTo(terminal);
        if (terminal.isCutOff()) {
            intake.stop();
        }
    }
}
