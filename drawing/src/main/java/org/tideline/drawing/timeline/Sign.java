package org.tideline.drawing.timeline;

import java.util.List;
import java.util.Locale;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.text.Texts;

/** The symbols of timers, held rows, values and matches, on their strands and in the legend. */
enum Sign {
    TIMER(Role.WINDOW),
    MOVED(Role.MUTED),
    FIRED(Role.WINDOW),
    VALUE(Role.WINDOW),
    KEPT(Role.EVENT),
    INTERVAL(Role.EVENT),
    LET_GO(Role.MUTED),
    PAIR(Role.GREEN),
    RESULT(Role.GREEN),
    PARTIAL(Role.WINDOW),
    COMPLETE(Role.GREEN),
    TIMED_OUT(Role.UPDATE),
    DEAD(Role.MUTED);

    final Role role;

    Sign(Role role) {
        this.role = role;
    }

    /** Whether it stands for a stretch of time, and not for a point in it. */
    boolean isBand() {
        return this == VALUE || this == KEPT || this == INTERVAL || this == LET_GO;
    }

    Shape shape(double x, double y, double radius) {
        Style hollow = Role.PAPER.ink().fill().outlined(role.ink(this == MOVED ? 0.6 : 1), this == MOVED ? 1 : 1.8);
        Style solid = role.ink().fill();
        return switch (this) {
            case TIMER, MOVED -> triangle(x, y, radius, hollow);
            case FIRED, TIMED_OUT -> triangle(x, y, radius, solid);
            case VALUE, KEPT, INTERVAL, LET_GO ->
                band(new Rect(x - radius * 1.3, y - radius * 0.8, x + radius * 1.3, y + radius * 0.8), true, false);
            case PAIR ->
                Shape.line(
                        x - radius,
                        y + radius,
                        x + radius,
                        y - radius,
                        role.ink().line(2));
            case RESULT, COMPLETE -> new Shape.Disc(x, y, radius * 0.85, solid);
            case PARTIAL -> new Shape.Disc(x, y, radius * 0.7, hollow);
            case DEAD -> cross(x, y, radius * 0.75, role.ink());
        };
    }

    Shape band(Rect bounds, boolean current, boolean lit) {
        boolean strong = current && this != LET_GO;
        Style style = role.ink(strong ? 0.2 : 0.08).fill().outlined(role.ink(strong || lit ? 1 : 0.4), lit ? 2.5 : 1);
        return new Shape.Box(bounds, Math.min(4, bounds.height() / 2), style);
    }

    String title() {
        return Texts.of(Sign.class).text("sign." + name().toLowerCase(Locale.ROOT));
    }

    static Shape cross(double x, double y, double reach, Ink ink) {
        return new Shape.Outline(
                List.of(
                        new Point(x - reach, y - reach),
                        new Point(x + reach, y + reach),
                        new Point(x, y),
                        new Point(x + reach, y - reach),
                        new Point(x - reach, y + reach)),
                ink.line(2.2));
    }

    private static Shape triangle(double x, double y, double radius, Style style) {
        return new Shape.Outline(
                List.of(
                        new Point(x - radius, y - radius * 0.85),
                        new Point(x + radius, y - radius * 0.85),
                        new Point(x, y + radius)),
                style);
    }
}
