package org.tideline.ui.playback;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.chart.StateChart;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.state.Backend;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.columns.Series;
import org.tideline.simulator.state.Backends;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.Tips;
import org.tideline.ui.playback.paint.Picture;
import org.tideline.ui.state.StatePage;
import org.tideline.ui.state.StateView;
import org.tideline.ui.state.Study;

/** The state chart. RocksDB's curve is the state view's, which measures it once the edits have paused. */
public final class StatePane extends VBox {
    private static final Texts TEXTS = Texts.of(StatePane.class);
    private static final double WIDTH_FOR_THE_LINK = 400;
    private static final double WIDTH_FOR_THE_TITLE = 320;

    private final Playback playback;
    private final Picture picture = new Picture(this::draw);
    private final Segmented<Boolean> inBytes =
            new Segmented<>(List.of(true, false), bytes -> TEXTS.text(bytes ? "state.bytes" : "state.counts"));
    private final Label stateless = Parts.paragraph("", "muted", "absence");
    private final Study<Backends> backends;
    private @Nullable Series rocksDb;

    StatePane(Playback playback, StateView view) {
        backends = view.backends();
        this.playback = playback;
        setId("state");
        setMinSize(0, 0);
        Label title = Parts.growing(Parts.label(TEXTS.text("state"), "heading"));
        Hyperlink more = Parts.link(TEXTS.text("state.more"), () -> view.open(StatePage.BACKENDS));
        more.disableProperty().bind(playback.playhead().heldProperty());
        Label hidden = Parts.paragraph(TEXTS.text("state.held"), "muted", "absence");
        StackPane body = new StackPane(picture, stateless, hidden);
        hidden.visibleProperty()
                .bind(playback.playhead()
                        .heldProperty()
                        .and(stateless.visibleProperty().not()));
        picture.visibleProperty().bind(hidden.visibleProperty().not());
        body.setMinHeight(0);
        setVgrow(body, Priority.ALWAYS);
        inBytes.setMinWidth(USE_PREF_SIZE);
        widthProperty().subscribe(width -> {
            Parts.showIf(more, width.doubleValue() >= WIDTH_FOR_THE_LINK);
            title.setText(TEXTS.text(width.doubleValue() >= WIDTH_FOR_THE_TITLE ? "state" : "state.short"));
        });
        getChildren().addAll(Parts.styled(new HBox(title, more, inBytes), "pane-header"), body);
        inBytes.disableProperty().bind(stateless.visibleProperty());
        picture.setAccessibleText(TEXTS.text("state"));
        picture.setOnMousePressed(this::seek);
        picture.setOnMouseDragged(this::seek);
        Tips.attach(title, () -> TEXTS.text("state.help"));
        inBytes.valueProperty().subscribe(picture::redraw);
        playback.frameProperty().subscribe(frame -> picture.redraw());
        playback.preview().recordingProperty().subscribe(recording -> {
            stateless.setText(recording.nodes().isEmpty() ? "" : TEXTS.text("state.none"));
            stateless.setVisible(!StateChart.hasState(recording));
        });
        backends.absenceProperty().subscribe(picture::redraw);
        backends.resultProperty().subscribe(measured -> {
            rocksDb = measured == null ? null : measured.of(Backend.ROCKSDB).storedDuring(recording());
            picture.redraw();
        });
    }

    public boolean isInBytes() {
        return inBytes.valueProperty().get();
    }

    /** What the chart shows. */
    public List<StateChart.Curve> curves() {
        return inBytes.valueProperty().get()
                ? StateChart.bytes(
                        recording(), rocksDb, backends.absenceProperty().get())
                : StateChart.counts(recording());
    }

    private void seek(MouseEvent mouse) {
        double position = StateChart.along(recording(), picture.sheet()).value(mouse.getX());
        playback.playhead().seek(recording().atPosition((long) position));
    }

    /** Marks where a selected window's state begins and ends, or where a selected row or result comes. */
    private List<Shape> draw(Sheet sheet) {
        Frame frame = playback.frameProperty().get();
        if (frame == null || stateless.isVisible()) {
            return List.of();
        }
        Recorded selected = frame.selection();
        List<Integer> marked = Stream.of(
                        selected == null ? Steps.NEVER : selected.step(),
                        selected instanceof RecordedWindow window ? window.closedStep() : Steps.NEVER)
                .filter(step -> step != Steps.NEVER)
                .toList();
        return StateChart.draw(curves(), frame.moment(), marked, sheet);
    }

    private Recording recording() {
        return playback.playhead().moment().recording();
    }
}
