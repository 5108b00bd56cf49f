package org.tideline.ui.expression;

import java.util.List;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.theme.Appearance;

/** The list of completions below a field. The focus stays in the field, which passes its keys on. */
final class CompletionPopup {
    private final Popup popup = new Popup();
    private final VBox lines = Parts.styled(new VBox(), "completions");
    private final Consumer<Lexicon.Completion> accept;
    private List<Lexicon.Completion> offers = List.of();
    private int chosen;

    CompletionPopup(Consumer<Lexicon.Completion> accept) {
        this.accept = accept;
        popup.getContent().add(lines);
    }

    /** {@code line} is the part of the field, on screen, that the list must not cover. */
    void show(Node field, Bounds line, List<Lexicon.Completion> shown) {
        offers = shown;
        if (shown.isEmpty()) {
            hide();
            return;
        }
        lines.getChildren().setAll(shown.stream().map(this::lineFor).toList());
        choose(0);

        Appearance.inherit(popup.getScene().getRoot(), field.getScene());
        popup.show(field, line.getMinX() - 8, line.getMaxY() + 8);
    }

    void hide() {
        popup.hide();
    }

    /** Says whether it took the key. */
    boolean steer(KeyCode key) {
        if (!popup.isShowing()) {
            return false;
        }
        switch (key) {
            case UP -> choose(chosen - 1);
            case DOWN -> choose(chosen + 1);
            case ENTER, TAB -> take(offers.get(chosen));
            case LEFT, RIGHT, HOME, END, BACK_SPACE -> {
                hide();
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void choose(int index) {
        chosen = Math.floorMod(index, offers.size());
        for (int line = 0; line < offers.size(); line++) {
            States.set(lines.getChildren().get(line), "chosen", line == chosen);
        }
    }

    private void take(Lexicon.Completion offer) {
        hide();
        accept.accept(offer);
    }

    private HBox lineFor(Lexicon.Completion offer) {
        HBox line = new HBox(Parts.growing(new Label(offer.name())), Parts.label(offer.detail(), "muted"));
        line.setOnMouseClicked(event -> take(offer));
        return line;
    }
}
