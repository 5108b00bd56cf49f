package org.tideline.ui.state;

import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import org.tideline.engine.checkpoint.Checkpoint;
import org.tideline.engine.plan.Settings;
import org.tideline.engine.text.Message;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.recording.Landmarks;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Course;
import org.tideline.simulator.state.Figure;
import org.tideline.simulator.tune.RoundDurations;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.Stop;

/** Each checkpoint that the pipeline's own backend took. Choosing one moves the playhead to its barrier. */
final class CheckpointsPage extends Page {
    private final Study<Backends> backends;
    private final Grid<Checkpoint> history = new Grid<>("checkpoint-table");
    private final Label failure = Parts.paragraph("", "footnote", "fault");
    private final Button previous = button(
            "previous-checkpoint",
            TEXTS.text("checkpoints.previous"),
            () -> playback.playhead().jumpBack(Stop.CHECKPOINT));
    private final Button next = button(
            "next-checkpoint",
            TEXTS.text("checkpoints.next"),
            () -> playback.playhead().jumpForward(Stop.CHECKPOINT));
    private int marked = -1;

    CheckpointsPage(Playback playback, Study<Backends> backends, Runnable crash) {
        super(playback);
        this.backends = backends;
        history.text("#", 4, checkpoint -> count(checkpoint.number()))
                .text(TEXTS.text("column.at"), 9, checkpoint -> time(checkpoint.time()))
                .number(TEXTS.text("column.events"), 9, checkpoint -> count(checkpoint.events()))
                .number(TEXTS.text("column.full"), 9, checkpoint -> bytes(checkpoint.fullBytes()))
                .number(TEXTS.text("column.written"), 9, checkpoint -> bytes(checkpoint.writtenBytes()))
                .number(
                        TEXTS.text("column.duration"),
                        9,
                        checkpoint -> Figure.DURATION
                                .spell(checkpoint.durationNanos())
                                .text())
                .text(
                        TEXTS.text("column.outcome"),
                        12,
                        checkpoint -> TEXTS.text(
                                checkpoint.failure() == null ? "checkpoint.completed" : "checkpoint.failed"));
        history.setPrefHeight(0);
        history.onChosen(this::goTo);
        failure.setId("checkpoint-failure");
        getChildren()
                .addAll(
                        row(
                                setting(Settings.CHECKPOINT_EVERY, this::intervals),
                                previous,
                                next,
                                Parts.growing(new Region()),
                                Parts.styled(button("crash-here", TEXTS.text("crash"), crash), "danger")),
                        checkpointsOff(TEXTS.text("off.checkpoints")),
                        history,
                        failure);
        backends.onChange(this::fill);
        fill();
    }

    @Override
    void show(Frame frame) {
        Landmarks barriers = Landmarks.checkpoints(frame.recording().steps());
        previous.setDisable(barriers.before(frame.step()).isEmpty());
        next.setDisable(barriers.after(frame.step()).isEmpty());
        int passed = Math.min(
                history.getItems().size(), frame.recording().steps().barriers().countUpTo(frame.step()));
        if (passed != marked) {
            marked = passed;
            boolean chosenByHand = history.getSelectionModel().getSelectedIndex() == passed - 1;
            history.mark(passed - 1);
            if (!chosenByHand) {
                history.scrollTo(Math.max(0, passed - 3));
            }
            history.tone(checkpoint ->
                    checkpoint.failure() != null ? "alarming" : checkpoint.number() > passed ? "ahead" : "");
            Message why =
                    passed == 0 ? null : history.getItems().get(passed - 1).failure();
            failure.setText(why == null ? "" : why.text());
            Parts.showIf(failure, why != null);
        }
    }

    private void fill() {
        Backends measured = backends.result();
        boolean on =
                playback.preview().recordingProperty().get().plan().settings().checkpointEveryMillis() > 0;
        history.show(
                measured == null ? List.of() : measured.chosen().checkpoints(),
                !on ? "" : measured == null ? backends.absenceProperty().get() : TEXTS.text("checkpoints.none"));
        marked = -1;
        refresh();
    }

    private void goTo(Checkpoint checkpoint) {
        Landmarks barriers = Landmarks.checkpoints(recording().steps());
        if (checkpoint.number() <= barriers.count()) {
            playback.playhead().seek(recording().after(barriers.stepOf().applyAsInt((int) checkpoint.number() - 1)));
        }
    }

    private List<?> intervals() {
        long usual = Course.within(playback.preview().recordingProperty().get()).checkpointInterval();
        return Stream.concat(
                        Stream.of(""),
                        LongStream.iterate(
                                        RoundDurations.atLeast(Math.max(1, usual / 5)),
                                        millis -> RoundDurations.atLeast(millis + 1))
                                .limit(6)
                                .mapToObj(Durations::format))
                .toList();
    }
}
