package org.tideline.ui;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Position;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.UserSettings;

/** Opens the whole workbench on the first sample, with settings of its own, and drives it with mouse and keys. */
abstract class InTheWindow extends PatientRobot {

    @TempDir
    Path folder;

    final ScriptedQuestions questions = new ScriptedQuestions();
    Stage stage;
    Document document;

    @BeforeEach
    void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        FxToolkit.setupFixture(() -> {
            stage = new Stage();
            prepare(new UserSettings(folder.resolve("settings")));
            WorkbenchWindow window = new WorkbenchWindow(stage, folder.resolve("settings"), questions);
            document = window.document();
            stage.setX(0);
            stage.setY(0);
            window.show(null);
        });
        targetWindow(stage);
        await(() -> textsIn(card("per-10s")).contains("Open windows"));
    }

    /** Most tests want the palette where the gallery would be. */
    void prepare(UserSettings settings) {
        settings.store("galleryAtStart", "false");
    }

    @AfterEach
    void closeWindow() throws Throwable {
        release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.setupFixture(stage::close);
        WaitForAsyncUtils.checkException();
    }

    void settle() {
        await(() -> document.planProperty().get().pipeline().equals(document.pipeline()));
    }

    void shortcut(KeyCode... keys) {
        push(Stream.concat(Stream.of(KeyCode.SHORTCUT), Stream.of(keys)).toArray(KeyCode[]::new));
        settle();
    }

    Pipeline pipeline() {
        return onUi(document::pipeline);
    }

    List<String> wires() {
        return Graphs.wires(pipeline());
    }

    Object property(String node, String path) {
        return pipeline().node(node).orElseThrow().properties().get(path);
    }

    Position position(String node) {
        return pipeline().node(node).orElseThrow().position();
    }

    Node find(String selector) {
        return laidOut(() -> requireNonNull(stage.getScene().lookup(selector), selector));
    }

    Node card(String title) {
        return onUi(() -> stage.getScene().getRoot().lookupAll(".node-card").stream()
                .filter(card -> card.getAccessibleText().startsWith(title + "\n"))
                .findFirst()
                .orElseThrow());
    }

    /** The palette's entry, scrolled into view. */
    Point2D offer(String preset) {
        Node entry = find("#offer-" + preset);
        ScrollPane list = (ScrollPane) find(".palette > .scroll-pane");
        interact(() -> list.setVvalue((entry.getParent().getLayoutY() + entry.getLayoutY())
                / (list.getContent().getLayoutBounds().getHeight()
                        - entry.getLayoutBounds().getHeight())));
        return middle(entry);
    }

    Point2D head(String title) {
        return middle(card(title).lookup(".head"));
    }

    /** {@code kind} is {@code input}, {@code main} or, for a side output, such as {@code to-late}. */
    Point2D socket(String title, String kind) {
        return middle(card(title).lookup(".socket." + kind).lookup(".dot"));
    }

    /** A point of the canvas, by its shares of the width and the height. */
    Point2D spot(double across, double down) {
        return within(find(".graph-canvas"), across, down);
    }

    Point2D middle(Node node) {
        return within(node, 0.5, 0.5);
    }

    Point2D within(Node node, double across, double down) {
        settle();
        Bounds box = laidOut(() -> node.localToScreen(node.getLayoutBounds()));
        return new Point2D(box.getMinX() + across * box.getWidth(), box.getMinY() + down * box.getHeight());
    }

    void pull(Point2D from, Point2D to) {
        drag(from, MouseButton.PRIMARY).dropTo(to);
        settle();
    }

    void putOnClipboard(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
    }
}
