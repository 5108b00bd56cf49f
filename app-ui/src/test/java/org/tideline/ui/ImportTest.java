package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.input.DragboardHelper;
import com.sun.javafx.tk.Toolkit;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ListCell;
import javafx.scene.control.MenuButton;
import javafx.scene.input.DataFormat;
import javafx.scene.input.DragEvent;
import javafx.scene.input.Dragboard;
import javafx.scene.input.TransferMode;
import javafx.stage.PopupWindow;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PropertyTree;

class ImportTest extends WithAnEventFile {
    @Test
    void aDroppedFileBecomesAPipelineAtOneClick() throws IOException {
        Path file = write("orders.csv", ORDERS);
        interact(() -> dropOnCanvas(file));
        Scene preview = preview();
        awaitText(preview, "9 events");
        assertThat(textsIn(preview.getRoot())).contains("TIMESTAMP", "BIGINT", "never");
        create(preview);

        assertThat(pipeline().nodeIds())
                .containsExactly("events", "by-key", "per-window", "results", "late", "invalid");
        assertThat(List.of(
                        property("events", "eventTime"),
                        property("by-key", "key"),
                        property("per-window", "window.size")))
                .containsExactly("time", "user", "10s");
        await(() -> textsIn(card("invalid")).contains("1"));
    }

    @Test
    void guessesCanBeChanged() throws IOException {
        Scene preview = preview(write("orders.csv", ORDERS));
        awaitText(preview, "2 keys");

        choose(preview, "key", "None");
        awaitText(preview, "Counts the events");
        chooseType(preview, "BIGINT", "DOUBLE");
        await(() -> !textsIn(preview.getRoot()).contains("BIGINT"));
        create(preview);

        assertThat(pipeline().nodeIds()).doesNotContain("by-key");
        assertThat(PropertyTree.of(property("events", "columns")).members())
                .containsEntry("amount", "DOUBLE")
                .containsEntry("user", "STRING");
    }

    @Test
    void anEncodingAndADateOrderAreAskedFor() throws IOException {
        Path file = Files.writeString(
                folder.resolve("old.csv"),
                "user;time\nZoë;03/04/2026 10:00\nZoë;03/05/2026 10:00\n",
                Charset.forName("windows-1252"));
        Scene preview = preview(file);

        awaitQuestion(preview, "encoding");
        choose(preview, "encoding", "windows-1252");
        awaitQuestion(preview, "timeFormat");
        assertThat(textsIn(preview.getRoot())).contains("Zoë");
        choose(preview, "timeFormat", "Day first (31/12)");
        awaitText(preview, "2026-04-03");
        create(preview);

        assertThat(List.of(property("events", "encoding"), property("events", "timeFormat")))
                .containsExactly("windows-1252", "day-first");
    }

    @Test
    void unsavedWorkIsAskedAboutAndKept() throws IOException {
        interact(() -> document.edit(pipeline -> pipeline.withSetting("parallelism", 2L)));
        Pipeline unsaved = pipeline();
        Scene preview = preview(write("orders.csv", ORDERS));
        awaitText(preview, "Counts");

        clickOn("#import-create");
        await(() -> !questions.heard.isEmpty());
        clickOn("Cancel");

        await(() -> !preview.getWindow().isShowing());
        assertThat(questions.heard).singleElement().asString().startsWith("save ");
        assertThat(pipeline()).isEqualTo(unsaved);
    }

    /** As events, since Monocle's own drag and drop fails now and then with an exception of its own. */
    private void dropOnCanvas(Path file) {
        Dragboard board = DragboardHelper.createDragboard(Toolkit.getToolkit().createLocalClipboard());
        board.setContent(Map.of(DataFormat.FILES, List.of(file.toFile())));
        Node canvas = stage.getScene().lookup(".graph-canvas");
        DragEvent drop =
                new DragEvent(DragEvent.DRAG_DROPPED, board, 0, 0, 0, 0, TransferMode.COPY, null, canvas, null);
        canvas.fireEvent(drop);
    }

    private void chooseType(Scene preview, String shown, String wanted) {
        interact(() -> preview.getRoot().lookupAll(".menu-button").stream()
                .map(MenuButton.class::cast)
                .filter(menu -> shown.equals(menu.getText()))
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> wanted.equals(item.getText()))
                .findFirst()
                .orElseThrow()
                .fire());
    }

    private void awaitQuestion(Scene preview, String property) {
        await(() -> preview.lookup("#import-" + property)
                .getParent()
                .getPseudoClassStates()
                .contains(PseudoClass.getPseudoClass("asked")));
        assertThat(onUi(() -> preview.lookup("#import-create").isDisabled())).isTrue();
    }

    private void choose(Scene preview, String property, String option) {
        clickOn(onUi(() -> preview.lookup("#import-" + property).lookup(".arrow-button")));
        clickOn((Node node) -> node instanceof ListCell<?> cell
                && option.equals(cell.getText())
                && cell.getScene().getWindow() instanceof PopupWindow);
        targetWindow(preview);
    }
}
