package org.tideline.ui.canvas;

import static java.util.Objects.requireNonNullElse;

import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.Document;

/** A node's note, stuck below its card. It is written in place. */
final class Sticky extends StackPane {
    private static final Texts TEXTS = Texts.of(Sticky.class);

    private final Label text = Parts.paragraph("");
    private final Document document;
    private final String node;
    private final Runnable onDone;
    private @Nullable TextArea editor;

    Sticky(Document document, String node, Runnable onDone) {
        this.document = document;
        this.node = node;
        this.onDone = onDone;
        getStyleClass().add("sticky");
        setAlignment(Pos.TOP_LEFT);
        setPrefWidth(Placement.CARD_WIDTH);
        getChildren().add(text);
    }

    void show(@Nullable String note) {
        text.setText(requireNonNullElse(note, ""));
        setVisible(editor != null || note != null);
    }

    void write() {
        TextArea area = new TextArea(text.getText());
        area.setWrapText(true);
        area.setPrefRowCount(4);
        area.setAccessibleText(TEXTS.text("note.name"));
        area.setPromptText(TEXTS.text("note.name"));
        area.textProperty()
                .addListener((property, before, now) -> document.edit(
                        area, pipeline -> pipeline.withNode(node, it -> it.withNote(now.isBlank() ? null : now))));
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.TAB) {
                event.consume();
                onDone.run();
            }
        });
        editor = area;
        setVisible(true);
        getChildren().setAll(area);
        // Without its skin it would ignore what is typed before the next frame.
        area.applyCss();
        area.requestFocus();
        area.end();
        area.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                // The focus also goes while the card is being removed, when its children must not change.
                Platform.runLater(() -> finish(area));
            }
        });
    }

    private void finish(TextArea area) {
        if (area.equals(editor)) {
            editor = null;
            getChildren().setAll(text);
            setVisible(!text.getText().isEmpty());
        }
    }
}
