package org.tideline.ui.playback.timeline;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.simulator.explain.Explanation;
import org.tideline.simulator.explain.Fix;
import org.tideline.simulator.explain.Rescue;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Latest;

/** The answer to “why?” for the selection, floating in whichever corner of the timeline it hides least; or elsewhere, if it would hide too much there or another view has the timeline's place. */
final class WhyCard extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(WhyCard.class);
    private static final double WIDEST_EMS = 32;
    private static final double LARGEST_SHARE = 0.34;
    private static final double MARGIN = 6;
    private static final long PAUSE_BEFORE_SEARCH_MILLIS = 120;

    private final Playback playback;
    private final TimelineView view;
    private final ObservableValue<Boolean> timelineHidden;
    private final Region elsewhere;
    private final Supplier<Point2D> pointer;
    private final Label title = Parts.growing(Parts.paragraph("", "why-title"));
    private final Label text = Parts.paragraph("", "why-text");
    private final VBox fixes = Parts.styled(new VBox(), "fixes");
    private final Latest asking = new Latest("why");
    private final Latest searching = new Latest("keep it");
    private @Nullable Recorded subject;
    private int step;
    private int corner = -1;
    private @Nullable Rect chosenIn;

    WhyCard(
            Playback playback,
            TimelineView view,
            ObservableValue<Boolean> timelineHidden,
            Supplier<Point2D> pointer,
            Region elsewhere) {
        this.timelineHidden = timelineHidden;
        this.elsewhere = elsewhere;
        this.playback = playback;
        this.view = view;
        this.pointer = pointer;
        setId("why");
        getStyleClass().add("why");
        setManaged(false);
        setVisible(false);
        getChildren()
                .addAll(
                        new HBox(title, Glyph.button("close", TEXTS.text("close"), () -> playback.select(null))),
                        text,
                        fixes);
        // The control that was used goes away. The focus would pass to the canvas, where Delete removes a node.
        addEventFilter(ActionEvent.ACTION, event -> view.requestFocus());
        playback.frameProperty().subscribe(this::follow);
        view.drawnProperty().subscribe(this::place);
        timelineHidden.subscribe(hidden -> place());
        elsewhere.layoutBoundsProperty().subscribe(bounds -> place());
    }

    @Override
    public void close() {
        asking.close();
        searching.close();
    }

    private void follow(@Nullable Frame frame) {
        Recorded selected = frame == null || playback.playhead().heldProperty().get() ? null : frame.selection();
        boolean same = Objects.equals(selected, subject);
        if (selected != null
                && subject != null
                && !selected.node().id().equals(subject.node().id())) {
            corner = -1;
        }
        subject = selected;
        if (frame == null || selected == null) {
            if (!same) {
                asking.cancel();
                searching.cancel();
                setVisible(false);
                corner = -1;
                playback.light(Set.of());
            }
        } else if (!same
                || ((selected instanceof RecordedWindow || selected instanceof Deed) && frame.step() != step)) {
            step = frame.step();
            searching.cancel();
            fixes.setDisable(!same);
            asking.run(0, () -> Why.of(selected, frame.moment()), answer -> show(answer, selected, frame), this::show);
        }
    }

    private void show(Explanation answer, Recorded about, Frame frame) {
        title.setText(answer.title().text());
        text.setText(answer.text());
        Fate fate = about instanceof RecordedRow row ? row.fate() : null;
        getStyleClass()
                .setAll("why", fate == null ? "of-window" : "of-" + fate.name().toLowerCase(Locale.ROOT));
        playback.light(Set.copyOf(answer.path()));
        setVisible(true);
        offer(answer.fixes());
        if (about instanceof RecordedRow row && fate != Fate.IN_TIME) {
            Function<Pipeline, Plan> planner = playback.document().variantPlanner();
            searching.run(
                    PAUSE_BEFORE_SEARCH_MILLIS,
                    () -> new Rescue(frame.recording(), row, planner).fixes(),
                    found -> offer(Stream.concat(found.stream(), answer.fixes().stream())
                            .toList()),
                    this::show);
        }
    }

    private void show(TidelineException fault) {
        text.setText(fault.getMessage());
        setVisible(true);
        offer(List.of());
    }

    private void offer(List<Fix> offered) {
        fixes.getChildren().clear();
        offered.forEach(fix -> fixes.getChildren()
                .add(Parts.link(fix.label().text(), () -> playback.document().edit(fix.change()))));
        fixes.setDisable(false);
        Parts.showIf(fixes, !offered.isEmpty());
        applyCss();
        place();
    }

    private void place() {
        Timeline timeline = view.drawnProperty().get();
        if (!isVisible() || timeline == null || subject == null) {
            return;
        }
        Rect room = timeline.plot().grown(-4);
        takeWidth(Math.min(room.width(), text.getFont().getSize() * WIDEST_EMS));
        Rect keepClear = subject instanceof RecordedWindow
                ? Rect.around(pointer.get().getX(), pointer.get().getY(), 8)
                : timeline.boundsOf(subject).orElse(Rect.around(0, 0, 0)).grown(8);
        // It keeps its corner while the run plays, but not once the timeline has another size.
        if (corner < 0 || !room.equals(chosenIn) || boundsAt(corner, room).overlaps(keepClear)) {
            chosenIn = room;
            corner = IntStream.range(0, 4)
                    .boxed()
                    .min(Comparator.<Integer, Boolean>comparing(
                                    at -> boundsAt(at, room).overlaps(keepClear))
                            .thenComparingLong(at -> hidden(timeline, boundsAt(at, room))))
                    .orElseThrow();
        }
        Rect bounds = boundsAt(corner, room);
        if (timelineHidden.getValue()
                || bounds.overlaps(keepClear)
                || getWidth() * getHeight() > room.width() * room.height() * LARGEST_SHARE) {
            takeWidth(elsewhere.getWidth() - 2 * MARGIN);
            moveTo(elsewhere, MARGIN, elsewhere.getHeight() - getHeight() - MARGIN);
        } else {
            moveTo(view, bounds.left(), bounds.top());
        }
        layout();
    }

    private void takeWidth(double width) {
        resize(width, prefHeight(width));
    }

    private void moveTo(Region over, double x, double y) {
        Point2D place = getParent().sceneToLocal(over.localToScene(x, y));
        relocate(Math.rint(place.getX()), Math.rint(Math.max(0, place.getY())));
    }

    /** Corner 0 is the lower right one, where in Two clocks nothing can be that arrives after it happens. */
    private Rect boundsAt(int at, Rect room) {
        double left = at % 2 == 0 ? room.right() - getWidth() : room.left();
        double top = at == 0 || at == 3 ? room.bottom() - getHeight() : room.top();
        return new Rect(left, top, left + getWidth(), top + getHeight());
    }

    private static long hidden(Timeline timeline, Rect bounds) {
        return timeline.spots().stream()
                .filter(spot -> spot.bounds().overlaps(bounds))
                .count();
    }
}
