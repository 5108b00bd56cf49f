package org.tideline.ui.playback.timeline;

import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.util.Duration;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recorder;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.playback.Playback;

/** Says that a long preview is under way, and lets it be stopped; or else why the one on screen ends early. */
final class RunStrip extends HBox {
    private static final Texts TEXTS = Texts.of(RunStrip.class);

    private final Playback playback;
    private final Label text = Parts.growing(Parts.paragraph(""));
    private final ProgressBar bar = new ProgressBar();
    private final Button stop = Parts.styled(new Button(TEXTS.text("run.stop")), "small");

    /** A preview that is over before this first rings is never mentioned. */
    private final PauseTransition poll = new PauseTransition(Duration.millis(300));

    RunStrip(Playback playback) {
        this.playback = playback;
        getStyleClass().add("strip");
        getChildren().addAll(text, bar, stop);
        poll.setOnFinished(event -> showProgress());
        playback.preview().runningProperty().subscribe(recorder -> {
            if (recorder == null) {
                poll.stop();
                showEnding();
            } else {
                poll.playFromStart();
            }
        });
    }

    private void showProgress() {
        Recorder recorder = playback.preview().runningProperty().get();
        if (recorder != null) {
            show(TEXTS.text("run.running"), true, false);
            bar.setProgress(recorder.progress());
            stop.setOnAction(event -> recorder.stop());
            poll.playFromStart();
        }
    }

    private void showEnding() {
        Problem failure = playback.failureProperty().get();
        Optional<Message> cut = playback.preview().recordingProperty().get().cutShort();
        if (failure != null) {
            show(TEXTS.text("run.failed", failure.message()), false, true);
        } else {
            show(cut.map(Message::text).orElse(""), false, false);
        }
    }

    private void show(String news, boolean running, boolean failed) {
        text.setText(news);
        Parts.showIf(bar, running);
        Parts.showIf(stop, running);
        States.set(this, "failed", failed);
        Parts.showIf(this, !news.isEmpty());
    }
}
