package org.tideline.ui.lesson;

import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;

/** A card for each lesson and sample. */
final class Gallery extends VBox {
    private static final Texts TEXTS = Texts.of(Gallery.class);

    Gallery(Course course, Predicate<Course.Entry> finished, Consumer<Course.Entry> open, Runnable close) {
        setId("gallery");
        VBox cards = Parts.styled(new VBox(Parts.paragraph(TEXTS.text("gallery.about"), "muted", "about")), "cards");
        course.lessons().forEach(entry -> cards.getChildren().add(card(entry, finished.test(entry), open)));
        cards.getChildren().add(Parts.label(TEXTS.text("gallery.samples"), "heading", "about"));
        course.samples().forEach(entry -> cards.getChildren().add(card(entry, false, open)));
        getChildren()
                .addAll(
                        PageParts.header(TEXTS.text("gallery"), close),
                        PageParts.scrolling(cards),
                        PageParts.footer(Parts.link(TEXTS.text("gallery.build"), close)));
    }

    private static Button card(Course.Entry entry, boolean finished, Consumer<Course.Entry> open) {
        Label badge = Parts.label(entry.number() == 0 ? "" : String.valueOf(entry.number()), "badge");
        if (finished || entry.number() == 0) {
            badge.setText("");
            badge.setGraphic(new Glyph(finished ? "tick" : "wire"));
        }
        States.set(badge, "finished", finished);
        VBox words = new VBox(
                Parts.label(entry.title(), "heading"),
                Parts.label(entry.lesson().summary().text(), "muted", "summary"));
        words.setMinWidth(0);
        Button card = new Button(null, Parts.styled(new HBox(badge, words), "face"));
        card.getStyleClass().setAll("course-card");
        card.setMaxWidth(Double.MAX_VALUE);
        card.setMinWidth(0);
        card.setAccessibleText(entry.numberedTitle());
        card.setOnAction(event -> open.accept(entry));
        return card;
    }
}
