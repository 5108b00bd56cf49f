package org.tideline.ui.playback;

import java.util.List;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.api.FxToolkit;
import org.testfx.util.NodeQueryUtils;
import org.testfx.util.WaitForAsyncUtils;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.samples.Samples;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.run.Simulator;
import org.tideline.ui.PatientRobot;
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.timeline.TimelineView;
import org.tideline.ui.theme.Appearance;

/** The transport and the run pane on the first sample, driven by a robot. */
abstract class RunPaneRig extends PatientRobot {
    static final int LATE_LINE = 16;

    final Pipeline sample = PipelineReader.parse(Samples.first());
    Document document;
    Playback playback;
    private Stage stage;

    @BeforeEach
    void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(this::start);
        targetWindow(stage);
        settle();
    }

    private void start() {
        stage = new Stage();
        document = new Document(new Simulator());
        playback = new Playback(document);
        Scene scene = new Scene(
                new BorderPane(new RunPane(playback), new TransportBar(playback), null, null, null), 1366, 600);
        new Appearance().dress(scene);
        stage.setScene(scene);
        stage.setX(0);
        stage.setY(0);
        stage.setWidth(1366);
        stage.setHeight(600);
        stage.show();
        document.open(sample, null);
    }

    @AfterEach
    void closeWindow() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.setupFixture(() -> {
            playback.close();
            stage.close();
        });
        WaitForAsyncUtils.checkException();
    }

    void settle() {
        await(() -> playback.playhead().moment().recording().plan().pipeline().equals(document.pipeline())
                && playback.preview().runningProperty().get() == null);
    }

    void seek(int step) {
        interact(() -> playback.playhead()
                .seek(playback.playhead().moment().recording().after(step)));
        settle();
    }

    Moment moment() {
        return onUi(playback.playhead()::moment);
    }

    NodeLog window() {
        return moment().recording().node("per-10s").orElseThrow();
    }

    /** The event on this line, as the window received it. */
    RecordedRow event(long line) {
        return moment().recording()
                .node("clicks")
                .orElseThrow()
                .eventOnLine(line)
                .orElseThrow()
                .row()
                .at(window())
                .orElseThrow();
    }

    Recorded selection() {
        return onUi(() -> playback.frameProperty().get().selection());
    }

    TimelineView view() {
        return lookup("#timeline").query();
    }

    Timeline timeline() {
        settle();
        return onUi(() -> view().drawnProperty().get());
    }

    Point2D placeOf(Recorded thing) {
        Rect bounds = timeline().boundsOf(thing).orElseThrow();
        return onUi(() -> view().localToScreen(bounds.centreX(), bounds.centreY()));
    }

    Point2D placeOf(long time, long arrival) {
        Timeline timeline = timeline();
        return onUi(() -> view().localToScreen(
                        timeline.across().pixel(time), timeline.up().pixel(arrival)));
    }

    void dragBetween(Point2D from, Point2D to) {
        moveTo(from)
                .press(MouseButton.PRIMARY)
                .moveTo(from.midpoint(to))
                .moveTo(to)
                .release(MouseButton.PRIMARY);
        settle();
    }

    /** Each line of a table that is showing, with a bar between its cells. */
    List<String> lines(String id) {
        TableView<?> table = lookup(id).query();
        return onUi(() -> IntStream.range(0, table.getItems().size())
                .mapToObj(line -> table.getColumns().stream()
                        .map(column -> column.getCellData(line).toString())
                        .collect(Collectors.joining("|")))
                .toList());
    }

    boolean shows(String text) {
        return onUi(() -> stage.getScene().getRoot().lookupAll(".text").stream()
                .anyMatch(node -> node instanceof Text shown
                        && shown.getText().contains(text)
                        && NodeQueryUtils.isVisible().test(node)));
    }
}
