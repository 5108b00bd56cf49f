package org.tideline.ui.lesson;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Prose;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.theme.Appearance;

/** The pieces that the pages of the lesson column share. */
public final class PageParts {
    private static final Texts TEXTS = Texts.of(PageParts.class);

    private PageParts() {}

    public static HBox header(String title, Runnable close, Node... tools) {
        HBox header =
                Parts.styled(new HBox(Parts.growing(legible(Parts.label(title, "heading"), title))), "column-header");
        header.getChildren().addAll(tools);
        header.getChildren().add(Glyph.button("close", TEXTS.text("close"), close));
        return header;
    }

    public static ScrollPane scrolling(Node content) {
        ScrollPane scroll = new ScrollPane(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        VBox.setVgrow(scroll, Priority.ALWAYS);
        return scroll;
    }

    public static HBox footer(Node... parts) {
        return Parts.styled(new HBox(parts), "column-footer");
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setOnAction(event -> action.run());
        return button;
    }

    /** A teacher's text: a paragraph for each line, and bold between double stars. */
    static VBox prose(String text, String... styleClasses) {
        VBox paragraphs = Parts.styled(Parts.styled(new VBox(), "prose"), styleClasses);
        text.lines().filter(line -> !line.isBlank()).forEach(line -> {
            TextFlow paragraph = new TextFlow();
            String[] runs = keepingUnits(line).split("\\*\\*", -1);
            for (int run = 0; run < runs.length; run++) {
                paragraph.getChildren().add(Parts.styled(new Text(runs[run]), run % 2 == 0 ? "plain" : "term"));
            }
            paragraphs.getChildren().add(paragraph);
        });
        Parts.showIf(paragraphs, !text.isBlank());
        return legible(paragraphs, text);
    }

    /** A lesson may be in Chinese while the window is not. */
    static <T extends Node> T legible(T node, String text) {
        return Prose.hasChinese(text) ? Appearance.inChinese(node) : node;
    }

    /** No line ends between a number and its unit. */
    static String keepingUnits(String line) {
        return line.replaceAll("(\\d) (m?s\\b|秒)", "$1\u00a0$2");
    }
}
