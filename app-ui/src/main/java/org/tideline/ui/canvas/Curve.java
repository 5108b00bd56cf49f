package org.tideline.ui.canvas;

import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.shape.CubicCurve;
import org.tideline.drawing.graph.Bend;
import org.tideline.drawing.shape.Point;

/** The line of a wire. */
final class Curve extends CubicCurve {
    private Bend bend = new Bend(new Point(0, 0), new Point(0, 0));

    Curve(String styleClass) {
        getStyleClass().add(styleClass);
        setFill(null);
    }

    static Point2D onCanvas(Point point) {
        return new Point2D(point.x(), point.y());
    }

    void span(Point2D from, Point2D to) {
        bend = new Bend(new Point(from.getX(), from.getY()), new Point(to.getX(), to.getY()));
        setStartX(from.getX());
        setStartY(from.getY());
        setControlX1(from.getX() + bend.reach());
        setControlY1(from.getY());
        setControlX2(to.getX() - bend.reach());
        setControlY2(to.getY());
        setEndX(to.getX());
        setEndY(to.getY());
    }

    /** The point at this share of the way, from 0 to 1. */
    Point2D at(double share) {
        return onCanvas(bend.at(share));
    }

    Stream<Point2D> points() {
        return bend.points().stream().map(Curve::onCanvas);
    }
}
