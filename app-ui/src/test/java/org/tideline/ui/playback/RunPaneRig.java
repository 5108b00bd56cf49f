package org.tideline.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.NodeQueryUtils;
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
import org.tideline.ui.document.Document;
import org.tideline.ui.playback.timeline.TimelineView;
import org.tideline.ui.theme.Appearance;

/** The transport and the run pane on the first sample, driven by a robot. */
abstract class RunPaneRig extends ApplicationTest {
    static final int LATE_LINE = 16;

    final Pipeline sample = PipelineReader.parse(Samples.first());
    Document document;
    Playback playback;

    @Override
    public void start(Stage stage) {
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

    @Override
    public void stop() {
        playback.close();
    }

    @BeforeEach
    void settle() {
        await(() -> playback.playhead().moment().recording().plan().pipeline().equals(document.pipeline())
                && playback.preview().runningProperty().get() == null);
    }

    /** Waits for something to hold on the UI thread, and then for the picture. */
    void await(BooleanSupplier condition) {
        for (int tries = 0; tries < 3000 && !ask(condition::getAsBoolean); tries++) {
            sleep(10);
        }
        assertThat(ask(condition::getAsBoolean)).as("what was waited for").isTrue();
        interact(() -> {
            view().getScene().getRoot().applyCss();
            view().getScene().getRoot().layout();
        });
    }

    <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    void seek(int step) {
        interact(() -> playback.playhead()
                .seek(playback.playhead().moment().recording().after(step)));
        settle();
    }

    Moment moment() {
        return ask(playback.playhead()::moment);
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
        return ask(() -> playback.frameProperty().get().selection());
    }

    TimelineView view() {
        return lookup("#timeline").query();
    }

    Timeline timeline() {
        settle();
        return ask(() -> view().drawnProperty().get());
    }

    Point2D placeOf(Recorded thing) {
        Rect bounds = timeline().boundsOf(thing).orElseThrow();
        return ask(() -> view().localToScreen(bounds.centreX(), bounds.centreY()));
    }

    Point2D placeOf(long time, long arrival) {
        Timeline timeline = timeline();
        return ask(() -> view().localToScreen(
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
        return ask(() -> IntStream.range(0, table.getItems().size())
                .mapToObj(line -> table.getColumns().stream()
                        .map(column -> column.getCellData(line).toString())
                        .collect(Collectors.joining("|")))
                .toList());
    }

    boolean shows(String text) {
        return view().getScene().getRoot().lookupAll(".text").stream()
                .anyMatch(node -> node instanceof Text shown
                        && shown.getText().contains(text)
                        && NodeQueryUtils.isVisible().test(node));
    }
}
