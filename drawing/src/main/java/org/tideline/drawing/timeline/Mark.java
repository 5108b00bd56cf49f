package org.tideline.drawing.timeline;

import java.util.List;
import java.util.Locale;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Holding;
import org.tideline.simulator.recording.DeedLog;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.RecordedRow;

/** How a row is drawn. Each kind has a shape as well as a colour of its own. */
public enum Mark {
    IN_TIME(Role.EVENT),
    LATE_UPDATE(Role.UPDATE),
    TOO_LATE(Role.LATE),
    WAITING(Role.UPDATE),
    DROPPED(Role.MUTED),
    NOT_ARRIVED(Role.MUTED);

    private final Role role;

    Mark(Role role) {
        this.role = role;
    }

    public static Mark of(Fate fate) {
        return switch (fate) {
            case IN_TIME -> IN_TIME;
            case LATE_UPDATE -> LATE_UPDATE;
            case TOO_LATE -> TOO_LATE;
        };
    }

    /** How a row that has arrived stands when this step is over. */
    public static Mark of(RecordedRow row, int step) {
        DeedLog deeds = row.node().deeds();
        if (deeds.dropOf(row).filter(drop -> drop.step() <= step).isPresent()) {
            return DROPPED;
        }
        boolean waits = deeds.holdOf(row)
                .filter(hold -> hold.detail() == Holding.FOR_WATERMARK || hold.detail() == Holding.FOR_BATCH)
                .filter(hold -> hold.ending(step).isEmpty())
                .isPresent();
        return waits ? WAITING : of(row.fate());
    }

    public String title() {
        return Texts.of(Mark.class).text(key());
    }

    public Shape shape(double x, double y, double radius, double opacity) {
        Style solid = role.ink(opacity).fill();
        // A rim sets large marks off from each other and from the lines below them.
        Style style = radius > 4 ? solid.outlined(Role.PAPER.ink(opacity), 1) : solid;
        double reach = radius * 1.3;
        return switch (this) {
            case IN_TIME -> new Shape.Disc(x, y, radius, style);
            case TOO_LATE -> new Shape.Box(Rect.around(x, y, radius * 0.95), radius / 5, style);
            case LATE_UPDATE ->
                new Shape.Outline(
                        List.of(
                                new Point(x, y - reach),
                                new Point(x + reach, y),
                                new Point(x, y + reach),
                                new Point(x - reach, y)),
                        style);
            case DROPPED -> Sign.cross(x, y, radius * 0.7, role.ink(opacity));
            case WAITING ->
                new Shape.Disc(
                        x, y, radius - 1, Role.PAPER.ink().fill().outlined(role.ink(opacity), radius > 4 ? 2.6 : 1.5));
            case NOT_ARRIVED ->
                new Shape.Disc(
                        x,
                        y,
                        radius - 0.7,
                        Role.PAPER.ink().fill().outlined(role.ink(0.5 * opacity), radius > 4 ? 1.3 : 1));
        };
    }

    Role role() {
        return role;
    }

    String key() {
        return "mark." + name().toLowerCase(Locale.ROOT);
    }
}
