package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.List;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;

/** Rows that are too many for a mark each, as cells that darken with the number in them. */
final class Density {
    private static final int CELL = 3;
    private static final int SHADES = 5;

    private final Rect area;
    private final int columns;
    private final int[] counts;
    private int most;

    Density(Rect area) {
        this.area = area;
        columns = (int) area.width() / CELL + 1;
        counts = new int[columns * ((int) area.height() / CELL + 1)];
    }

    /** Says whether this is the first in its cell. */
    boolean add(double x, double y) {
        int column = (int) (area.clampX(x) - area.left()) / CELL;
        int row = (int) (area.clampY(y) - area.top()) / CELL;
        int count = ++counts[row * columns + column];
        most = Math.max(most, count);
        return count == 1;
    }

    /** Neighbours of one shade become one box, which swells by this many pixels above and below. */
    List<Shape.Box> shapes(Role role, double opacity, double swell) {
        List<Shape.Box> boxes = new ArrayList<>();
        for (int first = 0, end; first < counts.length; first = end) {
            int shade = shadeOf(counts[first]);
            end = first + 1;
            while (end % columns != 0 && shadeOf(counts[end]) == shade) {
                end++;
            }
            if (shade > 0) {
                int row = first / columns;
                double left = area.left() + first % columns * CELL;
                double top = area.top() + row * CELL;
                Rect run = new Rect(left, top - swell, left + (end - first) * CELL, top + CELL + swell);
                boxes.add(new Shape.Box(
                        run,
                        0,
                        role.ink(opacity * (0.15 + 0.85 * shade / SHADES)).fill()));
            }
        }
        return boxes;
    }

    private int shadeOf(int count) {
        return count == 0 ? 0 : (int) Math.ceil(SHADES * Math.sqrt((double) count / most));
    }
}
