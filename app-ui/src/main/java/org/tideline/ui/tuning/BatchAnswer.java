package org.tideline.ui.tuning;

import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recorder;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.run.Cancellation;
import org.tideline.simulator.tune.Variants;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Latest;

/** Runs the pipeline so that it waits for all data, and pins that run beside the real one. */
final class BatchAnswer implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(BatchAnswer.class);

    private final Playback playback;
    private final Notices notices;
    private final Latest thread = new Latest("batch");
    private final PauseTransition poll = new PauseTransition(Duration.millis(200));
    private final AtomicReference<@Nullable Recorder> running = new AtomicReference<>();

    BatchAnswer(Playback playback, Notices notices) {
        this.playback = playback;
        this.notices = notices;
        poll.setOnFinished(event -> {
            Recorder recorder = running.get();
            notices.showProgress(TEXTS.text("batch.running"), recorder == null ? 0 : recorder.progress(), this::cancel);
            poll.playFromStart();
        });
        playback.document().openedProperty().subscribe((before, now) -> {
            if (poll.getStatus() == Animation.Status.RUNNING) {
                cancel();
                notices.setVisible(false);
            }
        });
    }

    void compare() {
        cancel();
        Document document = playback.document();
        Pipeline waiting = Variants.batch(document.planProperty().get());
        Path folder = document.folder();
        poll.playFromStart();
        thread.run(
                0,
                () -> document.simulator().run(waiting, folder, this::record),
                this::pin,
                fault -> end(fault.getMessage()));
    }

    @Override
    public void close() {
        cancel();
        thread.close();
    }

    private Recording record(Plan plan) {
        Recorder recorder = new Recorder(plan);
        running.set(recorder);
        Cancellation.check();
        return recorder.record();
    }

    /** A part of the batch run has no results yet, so all would seem wrong. */
    private void pin(Recording batch) {
        Optional<Message> flaw = batch.shortfall();
        if (flaw.isEmpty()) {
            playback.pin(batch);
        }
        end(flaw.map(why -> TEXTS.text("batch.failed", why)).orElse(TEXTS.text("batch.done")));
    }

    private void end(String news) {
        cancel();
        notices.show(news);
    }

    private void cancel() {
        poll.stop();
        thread.cancel();
        Optional.ofNullable(running.getAndSet(null)).ifPresent(Recorder::stop);
    }
}
