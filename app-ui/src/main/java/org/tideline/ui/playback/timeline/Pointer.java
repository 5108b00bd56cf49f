package org.tideline.ui.playback.timeline;

import java.util.Comparator;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.ContextMenu;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Steps;
import org.tideline.ui.controls.Command;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** What the mouse does in a timeline: it selects, drags an event, adds one, pans and zooms. */
final class Pointer {
    private static final Texts TEXTS = Texts.of(Pointer.class);
    private static final double ZOOM_PER_PIXEL = 0.005;
    private static final double SLACK_PIXELS = 4;

    private final Playback playback;
    private final TimelineView view;
    private final Steering steering;
    private final EventEdits edits;
    private final ContextMenu menu = new ContextMenu();
    private Point2D pressed = Point2D.ZERO;
    private Point2D latest = Point2D.ZERO;
    private @Nullable RecordedRow grabbed;
    private @Nullable EventDrag drag;
    private boolean moved;

    Pointer(Steering steering, EventEdits edits) {
        this.steering = steering;
        this.edits = edits;
        playback = steering.playback();
        view = steering.view();
        view.setOnMousePressed(this::press);
        view.setOnMouseDragged(this::drag);
        view.setOnMouseReleased(this::release);
        view.setOnContextMenuRequested(this::offerMenu);
        view.setOnScroll(this::scroll);
        view.setOnZoom(pinch -> steering.zoom(1 / pinch.getZoomFactor(), pinch.getX(), pinch.getY(), false));
    }

    /** Where the button last went down. */
    Point2D pressed() {
        return pressed;
    }

    private void press(MouseEvent mouse) {
        menu.hide();
        view.requestFocus();
        pressed = new Point2D(mouse.getX(), mouse.getY());
        latest = pressed;
        moved = false;
        grabbed = rowAt(pressed).orElse(null);
        if (grabbed != null) {
            playback.select(grabbed);
        }
    }

    private void drag(MouseEvent mouse) {
        Point2D at = new Point2D(mouse.getX(), mouse.getY());
        if (!mouse.isPrimaryButtonDown() || (!moved && at.distance(pressed) < SLACK_PIXELS)) {
            return;
        }
        if (!moved && grabbed != null) {
            begin(grabbed);
        }
        moved = true;
        if (drag != null) {
            drag.follow(at.getX(), at.getY(), at.getX() - pressed.getX(), at.getY() - pressed.getY());
            view.showTip(drag.caption(playback.playhead().moment()), at.getX(), at.getY());
        } else if (grabbed == null) {
            steering.pan(at.getX() - latest.getX(), at.getY() - latest.getY());
        }
        latest = at;
    }

    private void begin(RecordedRow row) {
        Frame frame = playback.frameProperty().get();
        Timeline timeline = view.drawnProperty().get();
        if (frame != null && timeline != null) {
            playback.playhead().pause();
            edits.move(row).ifPresent(move -> {
                steering.camera().hold(steering.camera().viewport(frame));
                drag = new EventDrag(
                        row, move, timeline, steering.kind().getValue().runsOnTheClock(frame.focus()));
            });
        }
    }

    private void release(MouseEvent mouse) {
        if (drag != null) {
            drag = null;
            steering.camera().hold(null);
            view.hideTip();
            view.redraw();
        } else if (!moved && grabbed == null && mouse.getButton() == MouseButton.PRIMARY) {
            if (mouse.getClickCount() == 2) {
                addAt(pressed);
            } else {
                Recorded thing = view.thingAt(pressed.getX(), pressed.getY()).orElse(null);
                Frame frame = playback.frameProperty().get();
                playback.select(frame != null && Objects.equals(thing, frame.selection()) ? null : thing);
            }
        }
    }

    private void scroll(ScrollEvent wheel) {
        // Some platforms turn the wheel sideways while Shift is down.
        if (!wheel.isShiftDown() && Math.abs(wheel.getDeltaX()) > Math.abs(wheel.getDeltaY())) {
            steering.pan(wheel.getDeltaX(), 0);
        } else {
            double factor = Math.exp(-(wheel.getDeltaY() + wheel.getDeltaX()) * ZOOM_PER_PIXEL);
            steering.zoom(factor, wheel.getX(), wheel.getY(), wheel.isShiftDown());
        }
        view.hideTip();
        wheel.consume();
    }

    private void offerMenu(ContextMenuEvent request) {
        Point2D at = new Point2D(request.getX(), request.getY());
        Command edit = rowAt(at)
                .map(row -> Command.of(TEXTS.text("edit.delete"), "", () -> edits.delete(row)))
                .orElseGet(() -> Command.of(TEXTS.text("edit.add"), "", () -> addAt(at)));
        menu.getItems()
                .setAll(
                        edit.menuItem(),
                        Command.of(TEXTS.text("view.whole"), "", steering::toggleWhole)
                                .menuItem());
        menu.show(view, request.getScreenX(), request.getScreenY());
    }

    /** In lanes, which show no arrivals, the event arrives now, or when it happens if that is later. */
    private void addAt(Point2D at) {
        Frame frame = playback.frameProperty().get();
        Timeline timeline = view.drawnProperty().get();
        if (frame == null || timeline == null || !timeline.plot().contains(at.getX(), at.getY())) {
            return;
        }
        long time = EventDrag.snapped(timeline.across(), at.getX());
        Scale up = timeline.up();
        boolean acrossIsClock = steering.kind().getValue().runsOnTheClock(frame.focus());
        long arrival = up != null
                ? EventDrag.snapped(up, at.getY())
                : acrossIsClock ? time : Math.max(time, frame.moment().clock());
        nearestRow(frame, timeline, at).ifPresent(model -> edits.addLike(model, time, arrival));
    }

    /** In a lane, one of that lane's rows. */
    private static Optional<RecordedRow> nearestRow(Frame frame, Timeline timeline, Point2D at) {
        NodeLog node = frame.focus().node();
        Optional<Object> key = timeline.keyAt(at.getX(), at.getY());
        Predicate<RecordedRow> fits = row -> key.isEmpty() || row.key().equals(key.get());
        Stream<RecordedRow> inView = timeline.spots().stream()
                .sorted(Comparator.comparingDouble(spot ->
                        at.distance(spot.bounds().centreX(), spot.bounds().centreY())))
                .flatMap(spot -> spot.thing() instanceof RecordedRow row ? row.at(node).stream() : Stream.empty());
        return Stream.concat(inView, node.rows().upTo(Steps.NEVER).stream())
                .filter(fits)
                .findFirst();
    }

    private Optional<RecordedRow> rowAt(Point2D at) {
        return view.thingAt(at.getX(), at.getY())
                .filter(RecordedRow.class::isInstance)
                .map(RecordedRow.class::cast);
    }
}
