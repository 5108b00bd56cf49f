package org.tideline.ui.playback.timeline;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.timeline.Sight;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.paint.Picture;

/** One drawn timeline, with a word on whatever is under the pointer. */
public final class TimelineView extends StackPane {
    private static final Texts TEXTS = Texts.of(TimelineView.class);
    private static final double TIP_GAP = 14;

    private final Supplier<Optional<Sight>> sight;
    private final ObservableValue<TimelineKind> kind;
    private final Picture picture = new Picture(this::draw);
    private final Label tip = Parts.label("", "timeline-tip");
    private final ReadOnlyObjectWrapper<@Nullable Timeline> drawn = new ReadOnlyObjectWrapper<>();

    TimelineView(Supplier<Optional<Sight>> sight, ObservableValue<TimelineKind> kind) {
        this.sight = sight;
        this.kind = kind;
        setMinSize(0, 0);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(TEXTS.text("accessible"));
        tip.setManaged(false);
        tip.setMouseTransparent(true);
        hideTip();
        getChildren().addAll(picture, tip);
        addEventHandler(MouseEvent.MOUSE_MOVED, this::hover);
        addEventHandler(MouseEvent.MOUSE_EXITED, event -> hideTip());
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> hideTip());
    }

    /** What is on screen; null if there is no run to show. */
    public ReadOnlyObjectProperty<@Nullable Timeline> drawnProperty() {
        return drawn.getReadOnlyProperty();
    }

    void redraw() {
        picture.redraw();
    }

    Optional<Recorded> thingAt(double x, double y) {
        return Optional.ofNullable(drawn.get()).flatMap(timeline -> timeline.thingAt(x, y));
    }

    void showTip(String text, double x, double y) {
        tip.setText(text);
        tip.setVisible(true);
        tip.autosize();
        double left = x + TIP_GAP + tip.getWidth() > getWidth() ? x - TIP_GAP - tip.getWidth() : x + TIP_GAP;
        tip.relocate(Math.max(0, left), Math.max(0, Math.min(getHeight() - tip.getHeight(), y + TIP_GAP)));
    }

    void hideTip() {
        tip.setVisible(false);
    }

    private void hover(MouseEvent pointer) {
        Recorded thing = thingAt(pointer.getX(), pointer.getY()).orElse(null);
        Sight shown = sight.get().orElse(null);
        setCursor(thing == null || thing instanceof RecordedWindow ? Cursor.DEFAULT : Cursor.HAND);
        if (thing == null || shown == null || thing.equals(shown.highlight().selection())) {
            hideTip();
        } else {
            showTip(new Captions(shown.moment()).of(thing), pointer.getX(), pointer.getY());
        }
    }

    private List<Shape> draw(Sheet sheet) {
        Timeline timeline =
                sight.get().map(shown -> kind.getValue().draw(shown, sheet)).orElse(null);
        drawn.set(timeline);
        return timeline == null ? List.of() : timeline.shapes();
    }
}
