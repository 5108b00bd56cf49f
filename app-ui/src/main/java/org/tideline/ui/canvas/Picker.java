package org.tideline.ui.canvas;

import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Category;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.graph.Search;

/** A short list over the canvas that narrows as the user types, for adding a node or finding one. */
final class Picker extends VBox {
    private static final Texts TEXTS = Texts.of(Picker.class);
    private static final double EDGE = 6;

    private final TextField query = new TextField();
    private final ListView<Choice> list = new ListView<>();
    private final Region frame;

    /** One line of the list. */
    record Choice(String icon, @Nullable Category category, String title, String keywords, Runnable action) {}

    /** Opens as near to {@code at}, a point of the frame, as it fits. */
    Picker(Pane frame, Point2D at, String prompt, List<Choice> choices) {
        this.frame = frame;
        getStyleClass().add("picker");
        query.setPromptText(prompt);
        query.setAccessibleText(prompt);
        list.setAccessibleText(prompt);
        list.setFocusTraversable(false);
        list.setPlaceholder(Parts.label(TEXTS.text("picker.nothing"), "muted"));
        list.setCellFactory(view -> new Line());
        getChildren().addAll(Parts.label(prompt, "muted"), query, list);
        query.textProperty().subscribe(typed -> {
            list.getItems().setAll(Search.among(choices, typed, Choice::title, Choice::keywords));
            list.getSelectionModel().selectFirst();
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        addEventHandler(MouseEvent.ANY, Event::consume);
        addEventHandler(ScrollEvent.ANY, Event::consume);
        setManaged(false);
        frame.getChildren().add(this);
        place(at);
        query.requestFocus();
        focusWithinProperty().addListener((property, before, within) -> {
            if (!within) {
                Platform.runLater(() -> frame.getChildren().remove(this));
            }
        });
    }

    void type(String letters) {
        query.appendText(letters);
    }

    private void place(Point2D at) {
        applyCss();
        resize(prefWidth(-1), Math.min(prefHeight(-1), frame.getHeight() - 2 * EDGE));
        relocate(
                Math.max(EDGE, Math.min(at.getX(), frame.getWidth() - getWidth() - EDGE)),
                Math.max(EDGE, Math.min(at.getY(), frame.getHeight() - getHeight() - EDGE)));
    }

    private void steer(KeyEvent event) {
        switch (event.getCode()) {
            case UP -> list.getSelectionModel().selectPrevious();
            case DOWN -> list.getSelectionModel().selectNext();
            case ENTER ->
                Optional.ofNullable(list.getSelectionModel().getSelectedItem()).ifPresent(this::choose);
            case ESCAPE -> close();
            default -> {
                return;
            }
        }
        list.scrollTo(Math.max(0, list.getSelectionModel().getSelectedIndex() - 3));
        event.consume();
    }

    private void choose(Choice choice) {
        close();
        choice.action().run();
    }

    private void close() {
        setVisible(false);
        frame.requestFocus();
    }

    private final class Line extends ListCell<Choice> {
        Line() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(Picker.this::choose));
        }

        @Override
        protected void updateItem(@Nullable Choice choice, boolean empty) {
            super.updateItem(choice, empty);
            setText(choice == null ? null : choice.title());
            setGraphic(choice == null ? null : Glyph.tile(choice.icon(), choice.category()));
        }
    }
}
