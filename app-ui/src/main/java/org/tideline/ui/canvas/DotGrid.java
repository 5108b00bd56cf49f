package org.tideline.ui.canvas;

import javafx.geometry.Bounds;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.tideline.drawing.graph.Placement;

/** The dots behind the graph. They thin out as the view zooms out. */
final class DotGrid extends Canvas {
    private static final Color DOT = Color.gray(0.55, 0.4);
    private static final double CLOSEST = 14;

    DotGrid(Region frame, Viewport viewport) {
        setManaged(false);
        setMouseTransparent(true);
        viewport.onChange(() -> {
            setWidth(frame.getWidth());
            setHeight(frame.getHeight());
            draw(viewport.visible(), viewport.zoom());
        });
    }

    private void draw(Bounds visible, double zoom) {
        double step = 2 * Placement.GRID * zoom;
        while (step < CLOSEST) {
            step *= 2;
        }
        GraphicsContext pen = getGraphicsContext2D();
        pen.clearRect(0, 0, getWidth(), getHeight());
        pen.setFill(DOT);
        for (double x = -visible.getMinX() * zoom % step; x < getWidth(); x += step) {
            for (double y = -visible.getMinY() * zoom % step; y < getHeight(); y += step) {
                pen.fillRect(Math.rint(x), Math.rint(y), 1.5, 1.5);
            }
        }
    }
}
