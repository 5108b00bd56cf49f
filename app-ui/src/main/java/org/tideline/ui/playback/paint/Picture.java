package org.tideline.ui.playback.paint;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.ui.controls.Parts;

/** Shows a drawing in the stylesheet's colours and type. It is drawn at most once a pulse. */
public final class Picture extends Region {
    private final Function<Sheet, List<Shape>> drawing;
    private final Canvas canvas = new Canvas();

    /** Never seen: the stylesheet gives each the colour of its role, and the font. */
    private final Map<Role, Text> swatches = new EnumMap<>(Role.class);

    private boolean outdated = true;

    public Picture(Function<Sheet, List<Shape>> drawing) {
        this.drawing = drawing;
        getStyleClass().add("picture");
        canvas.setManaged(false);
        getChildren().add(canvas);
        for (Role role : Role.values()) {
            Text swatch = Parts.styled(new Text(), "role-" + role.token());
            Parts.showIf(swatch, false);
            swatch.fillProperty().subscribe(this::redraw);
            swatch.fontProperty().subscribe(this::redraw);
            swatches.put(role, swatch);
            getChildren().add(swatch);
        }
    }

    public void redraw() {
        outdated = true;
        requestLayout();
    }

    public Sheet sheet() {
        return new Sheet(getWidth(), getHeight(), font().getSize());
    }

    @Override
    protected void layoutChildren() {
        if (outdated || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            outdated = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            GraphicsContext context = canvas.getGraphicsContext2D();
            context.clearRect(0, 0, getWidth(), getHeight());
            Map<Role, Color> colours = new EnumMap<>(Role.class);
            swatches.forEach((role, swatch) -> colours.put(role, (Color) swatch.getFill()));
            new Painter(context, colours, font().getFamily()).paint(drawing.apply(sheet()));
        }
    }

    private Font font() {
        return requireNonNull(swatches.get(Role.TEXT)).getFont();
    }
}
