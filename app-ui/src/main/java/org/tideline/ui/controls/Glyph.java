package org.tideline.ui.controls;

import java.util.Locale;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.shape.SVGPath;
import javafx.scene.transform.Scale;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.operator.Category;
import org.tideline.icons.Icons;

/** An icon that grows with the type around it. Its size and colour come from the stylesheet. */
public final class Glyph extends Region {
    private final SVGPath lines = new SVGPath();
    private final Scale scale = new Scale();

    public Glyph(String name) {
        getStyleClass().add("glyph");
        lines.getStyleClass().add("lines");
        lines.getTransforms().add(scale);
        lines.setManaged(false);
        getChildren().add(lines);
        setMinSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        show(name);
    }

    /** An operator's icon, white on the colour of its category. */
    public static Glyph tile(String name, @Nullable Category category) {
        Glyph tile = new Glyph(name);
        tile.getStyleClass().add("operator");
        if (category != null) {
            tile.getStyleClass().add(category.name().toLowerCase(Locale.ROOT));
        }
        return tile;
    }

    /** A flat button that says what it does in a tooltip and to screen readers. */
    public static Button button(String name, String purpose, Runnable action) {
        Button button = new Button(null, new Glyph(name));
        button.getStyleClass().add("tool");
        button.setAccessibleText(purpose);
        Tips.attach(button, () -> purpose);
        button.setOnAction(event -> action.run());
        return button;
    }

    public void show(String name) {
        lines.setContent(Icons.path(name).or(() -> Icons.path("unknown")).orElseThrow());
    }

    @Override
    protected void layoutChildren() {
        double inset = getInsets().getLeft();
        scale.setX((getWidth() - 2 * inset) / Icons.GRID);
        scale.setY(scale.getX());
        lines.setLayoutX(inset);
        lines.setLayoutY(inset);
    }
}
