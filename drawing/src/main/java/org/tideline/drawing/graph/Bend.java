package org.tideline.drawing.graph;

import java.util.List;
import java.util.stream.IntStream;
import org.tideline.drawing.shape.Point;

/** The line of a wire, a cubic curve which leaves and arrives level. */
public record Bend(Point from, Point to) {
    private static final double LEAST_REACH = 25;
    private static final int SAMPLES = 60;

    /** How far each control point lies from its end. */
    public double reach() {
        double across = to.x() - from.x();
        return across >= 0 ? Math.max(LEAST_REACH, across / 2) : Math.min(150, LEAST_REACH - across);
    }

    /** The point at this share of the way, from 0 to 1. */
    public Point at(double share) {
        return new Point(
                blend(share, from.x(), from.x() + reach(), to.x() - reach(), to.x()),
                blend(share, from.y(), from.y(), to.y(), to.y()));
    }

    public List<Point> points() {
        return IntStream.rangeClosed(0, SAMPLES)
                .mapToObj(step -> at((double) step / SAMPLES))
                .toList();
    }

    private static double blend(double share, double start, double first, double second, double end) {
        double rest = 1 - share;
        return rest * rest * (rest * start + 3 * share * first) + share * share * (3 * rest * second + share * end);
    }
}
