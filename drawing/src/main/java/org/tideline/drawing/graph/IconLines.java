package org.tideline.drawing.graph;

import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.batik.parser.AWTPathProducer;
import org.apache.batik.parser.PathParser;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.icons.Icons;

/** An icon as shapes, on its own grid. */
final class IconLines {
    private static final double WIDTH = 2;
    private static final double FLATNESS = 0.03;

    private IconLines() {}

    static List<Shape> of(String name) {
        AWTPathProducer path = new AWTPathProducer();
        PathParser parser = new PathParser();
        parser.setPathHandler(path);
        parser.parse(Icons.path(name).or(() -> Icons.path("unknown")).orElseThrow());
        List<List<Point>> strokes = new ArrayList<>();
        double[] at = new double[6];
        for (PathIterator parts = path.getShape().getPathIterator(new AffineTransform(), FLATNESS);
                !parts.isDone();
                parts.next()) {
            int kind = parts.currentSegment(at);
            if (kind == PathIterator.SEG_MOVETO) {
                strokes.add(new ArrayList<>());
            }
            List<Point> stroke = strokes.get(strokes.size() - 1);
            stroke.add(kind == PathIterator.SEG_CLOSE ? stroke.get(0) : new Point(at[0], at[1]));
        }
        return strokes.stream()
                .flatMap(stroke -> Stream.of(
                        new Shape.Outline(stroke, Role.ICON.ink().line(WIDTH)),
                        roundEnd(stroke.get(0)),
                        roundEnd(stroke.get(stroke.size() - 1))))
                .toList();
    }

    private static Shape roundEnd(Point end) {
        return new Shape.Disc(end.x(), end.y(), WIDTH / 2, Role.ICON.ink().fill());
    }
}
