package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;

/** A timeline in the making: its layers from the bottom up, and the things that can be selected. */
final class Plot {
    final Sight sight;
    final Sheet sheet;
    final Rect area;
    final Scale across;
    final List<Shape> ground = new ArrayList<>();
    final List<Shape> lines = new ArrayList<>();
    final List<Shape> marks = new ArrayList<>();
    final Labels labels = new Labels();

    /** Those that have been drawn, for the legend. */
    final Set<Sign> signs = EnumSet.noneOf(Sign.class);

    /** Labels that wait for the marks, which they must keep clear of. */
    final List<Runnable> labelling = new ArrayList<>();

    private final List<Timeline.Spot> spots = new ArrayList<>();
    private final List<Timeline.Spot> markSpots = new ArrayList<>();

    Plot(Sight sight, Sheet sheet, double leftMargin, Span shown) {
        this.sight = sight;
        this.sheet = sheet;
        double em = sheet.em();
        double left = Math.rint(leftMargin);
        double top = Math.rint(em * 1.6);
        area = new Rect(
                left,
                top,
                Math.max(left + 1, Math.rint(sheet.width() - em * 1.2)),
                Math.max(top + 1, Math.rint(sheet.height() - em * 3.2)));
        across = new Scale(shown.from(), shown.to(), area.left(), area.right());
    }

    void spot(Rect bounds, Recorded thing) {
        if (bounds.overlaps(area)) {
            (thing instanceof RecordedRow ? markSpots : spots)
                    .add(new Timeline.Spot(thing instanceof RecordedRow ? bounds : bounds.within(area), thing));
        }
    }

    /** A line that labels keep off. */
    void line(List<Point> points, Style style) {
        lines.add(new Shape.Outline(points, style));
        labels.avoid(points);
    }

    void rule(double left, double right, double y, Style style) {
        line(List.of(new Point(left, y), new Point(right, y)), style);
    }

    /** Frames a window whose result is not the same in the other run, and puts a sign on its corner. */
    void markDifference(Rect window) {
        lines.add(new Shape.Box(window, 0, Role.LATE.ink().line(1.5).withDashes()));
        if (window.width() > sheet.em() * 3 && area.contains(window.right(), window.bottom() - 1)) {
            pill("≠", window.right() - sheet.em(), window.bottom() - sheet.em() * 0.75, Role.LATE);
        }
    }

    /** A label on a pill of this colour, which others then keep clear of. */
    void pill(String text, double x, double y, Role role) {
        Rect bounds = pillBounds(text, x, y);
        labels.claim(bounds);
        marks.add(new Shape.Box(bounds, bounds.height() / 2, role.ink().fill()));
        marks.add(new Shape.Text(text, bounds.centreX(), y, Shape.Anchor.MIDDLE, sheet.smallBold(), Role.PAPER.ink()));
    }

    Rect pillBounds(String text, double x, double y) {
        Lettering lettering = sheet.smallBold();
        double half = lettering.widthOf(text) / 2 + lettering.size() * 0.6;
        double middle = Math.max(area.left() + half, Math.min(area.right() - half, x));
        double radius = lettering.size() * 0.75;
        return new Rect(middle - half, y - radius, middle + half, y + radius);
    }

    boolean hasMarkIn(Rect room) {
        return markSpots.stream().anyMatch(spot -> spot.bounds().overlaps(room));
    }

    Timeline finish(@Nullable Scale up, List<Timeline.Lane> lanes) {
        explainEmptiness();
        labelling.forEach(Runnable::run);
        List<Shape> shapes = new ArrayList<>(ground);
        shapes.addAll(lines);
        shapes = new ArrayList<>(List.of(new Shape.Clipped(area.grown(1), shapes)));
        shapes.addAll(labels.shapes());
        shapes.addAll(marks);
        spots.addAll(markSpots);
        return new Timeline(shapes, area, across, up, spots, lanes);
    }

    /** While a question is open, that no rows will come could be its answer. */
    private void explainEmptiness() {
        if (sight.node().rows().size() == 0 && !sight.highlight().isSecretive()) {
            String words = Texts.of(Plot.class).text(sight.node().isSource() ? "empty.source" : "empty.node");
            labels.place(
                    sheet.boldLabel(words, area.centreX(), area.centreY(), Shape.Anchor.MIDDLE, Role.MUTED),
                    sheet.bounds());
        }
    }
}
