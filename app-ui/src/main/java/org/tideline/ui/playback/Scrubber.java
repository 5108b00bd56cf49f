package org.tideline.ui.playback;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.chart.ScrubberTrack;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.paint.Picture;

/** The line that moves the whole job backwards and forwards, and the narration of the step that it stands on. */
final class Scrubber extends VBox {
    private static final Texts TEXTS = Texts.of(Scrubber.class);
    private static final double SNAP_PIXELS = 3;

    private final Playback playback;
    private final Picture track = new Picture(this::draw);
    private final Label time = Parts.label("", "heading", "muted");
    private final Label narration = Parts.label("", "narration");
    private @Nullable Frame narrated;

    Scrubber(Playback playback) {
        this.playback = playback;
        getStyleClass().add("scrubber");
        track.setId("scrubber");
        track.setFocusTraversable(true);
        track.setAccessibleText(TEXTS.text("scrubber"));
        track.setOnMousePressed(this::seek);
        track.setOnMouseDragged(this::seek);
        time.setMinWidth(USE_PREF_SIZE);
        narration.setId("narration");
        // What comes of a step is told last, and matters most.
        narration.setTextOverrun(OverrunStyle.CENTER_WORD_ELLIPSIS);
        narration.setEllipsisString(" … ");
        Tips.attach(narration, narration::getText);
        getChildren().addAll(track, Parts.styled(new HBox(time, narration), "row"));
        playback.frameProperty().subscribe(this::show);
        playback.stops().matchesProperty().subscribe(track::redraw);
    }

    private void show(@Nullable Frame frame) {
        track.redraw();
        if (frame == null) {
            time.setText("");
            narration.setText("");
        } else if (narrated == null
                || narrated.step() != frame.step()
                || !narrated.recording().equals(frame.recording())
                || !narrated.focus().equals(frame.focus())) {
            time.setText(frame.recording()
                    .wording()
                    .times()
                    .brief(frame.recording().steps().clock(frame.step())));
            narration.setText(Why.narrate(frame.moment(), frame.focus()));
        }
        narrated = frame;
    }

    /** A click on a step's mark lands on that step, and not just short of it. */
    private void seek(MouseEvent mouse) {
        track.requestFocus();
        Recording recording = playback.playhead().moment().recording();
        Scale along = ScrubberTrack.along(recording, track.sheet());
        long position = (long) along.value(mouse.getX());
        int from = recording.pacing().stepAt((long) along.value(mouse.getX() - SNAP_PIXELS));
        int to = recording.pacing().stepAt((long) along.value(mouse.getX() + SNAP_PIXELS));
        OptionalInt landmark = Stream.of(Stop.LATE_ROW, Stop.FIRING, Stop.CHECKPOINT)
                .flatMapToInt(stop -> playback.stops().next(stop, from).stream())
                .filter(step -> step <= to && mouse.getEventType() == MouseEvent.MOUSE_PRESSED)
                .findFirst();
        playback.playhead()
                .seek(landmark.isPresent() ? recording.after(landmark.getAsInt()) : recording.atPosition(position));
    }

    private List<Shape> draw(Sheet sheet) {
        Frame frame = playback.frameProperty().get();
        if (frame != null && playback.playhead().heldProperty().get()) {
            return ScrubberTrack.drawBare(frame.moment(), sheet);
        }
        return frame == null
                ? List.of()
                : ScrubberTrack.draw(
                        frame.moment(),
                        frame.focus().judge(),
                        playback.stops().matchesProperty().get(),
                        sheet);
    }
}
