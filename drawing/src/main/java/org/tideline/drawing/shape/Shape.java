package org.tideline.drawing.shape;

import java.util.List;

/** One part of a picture. */
public sealed interface Shape {
    /** A rectangle, perhaps with round corners. */
    record Box(Rect bounds, double cornerRadius, Style style) implements Shape {}

    /** A circle. */
    record Disc(double x, double y, double radius, Style style) implements Shape {}

    /** Points joined by straight lines. It is closed if its style fills it. */
    record Outline(List<Point> points, Style style) implements Shape {}

    /** One line of text, centred on {@code y}. */
    record Text(String text, double x, double y, Anchor anchor, Lettering lettering, Ink ink) implements Shape {
        public Rect bounds() {
            double width = lettering.widthOf(text);
            double left = switch (anchor) {
                case START -> x;
                case MIDDLE -> x - width / 2;
                case END -> x - width;
            };
            double half = lettering.size() * 0.55;
            return new Rect(left, y - half, left + width, y + half);
        }
    }

    /** Shapes of which nothing shows outside these bounds. */
    record Clipped(Rect bounds, List<Shape> shapes) implements Shape {}

    /** Which part of a text stands at its x. */
    enum Anchor {
        START,
        MIDDLE,
        END
    }

    static Shape line(double fromX, double fromY, double toX, double toY, Style style) {
        return new Outline(List.of(new Point(fromX, fromY), new Point(toX, toY)), style);
    }

    /** The middle of the nearest row or column of pixels, where a thin line is sharp. */
    static double crisp(double coordinate) {
        return Math.floor(coordinate) + 0.5;
    }
}
