package org.tideline.ui.canvas;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.shape.CubicCurve;

/** The line of a wire, which leaves and arrives level. */
final class Curve extends CubicCurve {
    private static final double LEAST_BEND = 25;
    private static final int SAMPLES = 60;

    Curve(String styleClass) {
        getStyleClass().add(styleClass);
        setFill(null);
    }

    void span(Point2D from, Point2D to) {
        double across = to.getX() - from.getX();
        double bend = across >= 0 ? Math.max(LEAST_BEND, across / 2) : Math.min(150, LEAST_BEND - across);
        setStartX(from.getX());
        setStartY(from.getY());
        setControlX1(from.getX() + bend);
        setControlY1(from.getY());
        setControlX2(to.getX() - bend);
        setControlY2(to.getY());
        setEndX(to.getX());
        setEndY(to.getY());
    }

    /** The point at this share of the way, from 0 to 1. */
    Point2D at(double share) {
        return new Point2D(
                blend(share, getStartX(), getControlX1(), getControlX2(), getEndX()),
                blend(share, getStartY(), getControlY1(), getControlY2(), getEndY()));
    }

    Stream<Point2D> points() {
        return IntStream.rangeClosed(0, SAMPLES).mapToObj(step -> at((double) step / SAMPLES));
    }

    private static double blend(double share, double start, double first, double second, double end) {
        double rest = 1 - share;
        return rest * rest * (rest * start + 3 * share * first) + share * share * (3 * rest * second + share * end);
    }
}
