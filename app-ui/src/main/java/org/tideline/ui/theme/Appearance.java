package org.tideline.ui.theme;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import javafx.application.Application;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.text.Font;
import org.tideline.drawing.shape.Typefaces;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Parts;

/** How the workbench looks. */
public final class Appearance {

    private final BooleanProperty dark = new SimpleBooleanProperty();
    private final BooleanProperty presenting = new SimpleBooleanProperty();

    /** Make it before any control, which would otherwise load JavaFX's own theme for nothing. */
    public Appearance() {
        dark.subscribe(on -> Application.setUserAgentStylesheet(
                (on ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet()));
    }

    public BooleanProperty darkProperty() {
        return dark;
    }

    public BooleanProperty presentingProperty() {
        return presenting;
    }

    /** Styles this scene from now on. Its root gets the classes {@code dark} and {@code presenting}. */
    public void dress(Scene scene) {
        scene.getStylesheets().add(PaletteSheet.URL);
        for (String sheet : List.of("workbench.css", "canvas.css", "inspector.css")) {
            scene.getStylesheets().add(Parts.stylesheet(Appearance.class, sheet));
        }
        Parent root = scene.getRoot();
        root.setStyle(fontStyle(Texts.isChinese(Locale.getDefault()) ? Typefaces.CHINESE : Typefaces.LATIN));
        dark.subscribe(on -> mark(root, "dark", on));
        presenting.subscribe(on -> mark(root, "presenting", on));
    }

    /** Makes the root of another window look as this scene does now. */
    public static void inherit(Parent root, Scene from) {
        root.getStylesheets().setAll(from.getStylesheets());
        root.setStyle(from.getRoot().getStyle());
        for (String styleClass : List.of("dark", "presenting")) {
            mark(root, styleClass, from.getRoot().getStyleClass().contains(styleClass));
        }
    }

    /** For Chinese text in a window of any language. */
    public static String chineseStyle() {
        return fontStyle(Typefaces.CHINESE);
    }

    public static <T extends Node> T inChinese(T node) {
        node.setStyle(chineseStyle());
        return node;
    }

    private static void mark(Parent root, String styleClass, boolean on) {
        root.getStyleClass().remove(styleClass);
        if (on) {
            root.getStyleClass().add(styleClass);
        }
    }

    /** JavaFX's CSS takes no list of families, and on Linux it draws Chinese as boxes unless the font is named. */
    private static String fontStyle(List<String> wanted) {
        return wanted.stream()
                .filter(Font.getFamilies()::contains)
                .findFirst()
                .map(family -> "-fx-font-family: '" + family + "';")
                .orElse("");
    }
}
