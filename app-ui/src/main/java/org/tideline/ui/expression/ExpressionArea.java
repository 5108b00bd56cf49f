package org.tideline.ui.expression;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.beans.property.StringProperty;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.fxmisc.richtext.model.StyleSpansBuilder;
import org.fxmisc.wellbehaved.event.EventPattern;
import org.fxmisc.wellbehaved.event.InputMap;
import org.fxmisc.wellbehaved.event.Nodes;
import org.tideline.engine.text.TextRange;

/** The editor inside an {@link ExpressionField}. */
final class ExpressionArea {
    private final StyleClassedTextArea area = new StyleClassedTextArea(false);
    private final CompletionPopup popup = new CompletionPopup(this::accept);
    private final Supplier<Lexicon> lexicon;

    ExpressionArea(StringProperty text, Supplier<Lexicon> lexicon, String name) {
        this.lexicon = lexicon;
        area.replaceText(text.get());
        area.setWrapText(true);
        area.setPrefWidth(0);
        // The area sets lines further apart than the resting text does, which adds up over a query.
        area.setAutoHeight(lexicon.get().query());
        area.setPrefHeight(area.isAutoHeight() ? Region.USE_COMPUTED_SIZE : 0);
        area.setAccessibleText(name);
        area.setTextInsertionStyle(List.of("token"));
        area.textProperty().addListener((property, before, now) -> text.set(now));
        area.focusedProperty().subscribe(popup::hide);
        area.addEventFilter(KeyEvent.KEY_PRESSED, this::steer);
        // As in any field of a form, these keys are not text. Shift and Enter starts a new line, and in a query so does
        // Enter.
        Nodes.addInputMap(
                area,
                InputMap.ignore(EventPattern.anyOf(
                        EventPattern.keyPressed(KeyCode.TAB, KeyCombination.SHIFT_ANY),
                        EventPattern.keyPressed(KeyCode.ENTER))));
        Nodes.addInputMap(
                area,
                InputMap.consume(
                        EventPattern.keyPressed(
                                KeyCode.ENTER,
                                lexicon.get().query() ? KeyCombination.SHIFT_ANY : KeyCombination.SHIFT_DOWN),
                        event -> area.replaceSelection("\n")));
        area.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> popup.hide());
        area.addEventHandler(KeyEvent.KEY_TYPED, event -> {
            if (event.getCharacter().matches("\\P{Cntrl}+") && !event.isControlDown() && !event.isMetaDown()) {
                Platform.runLater(() -> offer(false));
            }
        });
    }

    Region view() {
        return area;
    }

    void focus() {
        area.requestFocus();
    }

    void select(TextRange range) {
        area.selectRange(Math.min(range.start(), area.getLength()), Math.min(range.end(), area.getLength()));
    }

    void show(String text, List<Highlighting.Run> runs) {
        if (!text.equals(area.getText())) {
            popup.hide();
            area.replaceText(text);
        }
        // The area turns every kind of line end into one character, so its text can be the shorter.
        if (!runs.isEmpty() && text.length() == area.getLength()) {
            StyleSpansBuilder<Collection<String>> spans = new StyleSpansBuilder<>();
            runs.forEach(run -> spans.add(run.styles(), run.end() - run.start()));
            area.setStyleSpans(0, spans.create());
        }
    }

    private void steer(KeyEvent event) {
        if (popup.steer(event.getCode())) {
            event.consume();
        } else if (event.getCode() == KeyCode.SPACE && event.isControlDown()) {
            event.consume();
            offer(true);
        }
    }

    private void offer(boolean asked) {
        List<Lexicon.Completion> offers = typed().filter(word -> asked || !word.isEmpty())
                .map(word -> lexicon.get().completions(word))
                .filter(found -> asked
                        || found.stream().noneMatch(offer -> offer.inserted().equalsIgnoreCase(typed().orElse(""))))
                .orElse(List.of());
        if (!area.isFocused()) {
            popup.hide();
            return;
        }
        Bounds whole = area.localToScreen(area.getLayoutBounds());
        double bottom = area.getCaretBounds().map(Bounds::getMaxY).orElse(whole.getMaxY());
        popup.show(
                area,
                new BoundingBox(whole.getMinX(), whole.getMinY(), whole.getWidth(), bottom - whole.getMinY()),
                offers);
    }

    private void accept(Lexicon.Completion chosen) {
        int caret = area.getCaretPosition();
        area.replaceText(caret - typed().orElse("").length(), caret, chosen.inserted());
    }

    private Optional<String> typed() {
        return Highlighting.wordAtEnd(area.getText(0, area.getCaretPosition()));
    }
}
