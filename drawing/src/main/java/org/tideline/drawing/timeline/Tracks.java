package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.simulator.recording.RecordedRow;

/** Draws one lane's strands, each on the first track where it touches no other. */
final class Tracks {
    private static final double TALLEST_EMS = 1.7;
    private static final double THINNEST_PIXELS = 3;
    private static final double SMALLEST_TYPE_EMS = 0.66;

    private final Plot plot;
    private final Rect room;
    private final LaneGrid grid;
    private final double em;

    Tracks(Plot plot, LaneGrid grid, int lane) {
        this.plot = plot;
        this.grid = grid;
        room = grid.room(lane);
        em = plot.sheet.em();
    }

    void draw(List<Strand> strands) {
        List<List<Strand>> tracks = pack(strands, true);
        if (room.height() / tracks.size() < em) {
            tracks = pack(strands, false);
        }
        int shown = (int) Math.max(1, Math.min(tracks.size(), room.height() / THINNEST_PIXELS));
        double height = Math.max(THINNEST_PIXELS, Math.min(em * TALLEST_EMS, room.height() / shown));
        for (int track = 0; track < tracks.size(); track++) {
            double y = room.centreY() + (track % shown - (shown - 1) / 2.0) * height;
            tracks.get(track).forEach(strand -> draw(strand, y, height));
        }
    }

    /** Bands keep to tracks of their own, so that a value can be followed along one. */
    private List<List<Strand>> pack(List<Strand> strands, boolean withLabels) {
        List<List<Strand>> tracks = new ArrayList<>();
        Comparator<Strand> order = Comparator.comparing(
                        (Strand strand) -> !strand.sign().isBand())
                .thenComparingDouble(Strand::from)
                .thenComparingInt(strand -> strand.deed().index());
        for (Strand strand : strands.stream().sorted(order).toList()) {
            tracks.stream()
                    .filter(track -> fitsAfter(track.get(track.size() - 1), strand, withLabels))
                    .findFirst()
                    .ifPresentOrElse(track -> track.add(strand), () -> tracks.add(new ArrayList<>(List.of(strand))));
        }
        return tracks;
    }

    private boolean fitsAfter(Strand before, Strand next, boolean withLabels) {
        if (before.sign().isBand() || next.sign().isBand()) {
            return before.sign().isBand() && next.sign().isBand() && before.to() <= next.from();
        }
        return before.to() + (withLabels ? plot.sheet.smallBold().widthOf(before.label()) + em : 0) <= next.from();
    }

    private void draw(Strand strand, double y, double height) {
        boolean lit = plot.sight.highlight().lights(strand.deed());
        double half = Math.max(1, height / 2 - 1);
        double radius = Math.max(2.5, Math.min(em * 0.5, half));
        Rect bounds = new Rect(strand.from(), y - half, Math.max(strand.from() + 2, strand.to()), y + half);
        plot.signs.add(strand.sign());
        if (strand.sign().isBand()) {
            plot.lines.add(strand.sign().band(bounds.within(plot.area.grown(8)), strand.current(), lit));
            plot.spot(bounds, strand.deed());
            if (grid.keys.areInputs()) {
                strand.deed().row().ifPresent(row -> drawStem(row, strand, bounds));
            }
        } else {
            drawThread(strand, y, radius, lit);
            plot.spot(
                    new Rect(bounds.left() - radius, bounds.top(), bounds.right() + radius, bounds.bottom()),
                    strand.deed());
        }
        double size = Math.min(plot.sheet.smallBold().size(), height / 1.12);
        if (size >= em * SMALLEST_TYPE_EMS && !strand.label().isEmpty()) {
            plot.labelling.add(() -> label(strand, bounds, new Lettering(size, true), radius));
        }
    }

    /** Ties an interval to its row. */
    private void drawStem(RecordedRow row, Strand strand, Rect band) {
        double x = grid.x(row);
        double y = grid.y(row);
        plot.lines.add(Shape.line(
                x,
                y,
                band.clampX(x),
                band.clampY(y),
                strand.sign().role.ink(strand.current() ? 0.8 : 0.3).line(1)));
    }

    private void drawThread(Strand strand, double y, double radius, boolean lit) {
        Style line = strand.sign()
                .role
                .ink(strand.sign() == Sign.DEAD && !lit ? 0.6 : 1)
                .line(lit ? 3.5 : 2);
        plot.rule(
                Math.max(plot.area.left() - 8, strand.from()),
                Math.min(plot.area.right() + 8, strand.to()),
                y,
                strand.current() ? line.withDashes() : line);
        for (Strand.Knot knot : strand.knots()) {
            plot.lines.add(knot.sign().shape(knot.x(), y, radius * 0.85));
            plot.signs.add(knot.sign());
        }
        plot.lines.add(strand.sign().shape(strand.to(), y, radius));
        plot.labels.claim(Rect.around(strand.to(), y, radius * 0.7));
    }

    private void label(Strand strand, Rect bounds, Lettering lettering, double radius) {
        Ink ink = (strand.sign().isBand() && !strand.current() ? Role.MUTED : strand.sign().role).ink();
        double y = bounds.centreY();
        if (strand.sign().isBand()) {
            Rect inside = bounds.within(plot.area);
            // Of a row that has gone, the moment says more than the key.
            boolean keyFits = strand.sign() != Sign.LET_GO || lettering.widthOf(strand.label()) + 4 <= inside.width();
            String label = keyFits
                    ? strand.label()
                    : strand.label()
                            .substring(strand.label().lastIndexOf('·') + 1)
                            .strip();
            // The row itself may stand at the start of its band.
            List<Shape.Text> choices = Stream.of(4.0, grid.markRadius() + 4)
                    .filter(inset -> inside.width() - inset > lettering.size() * 0.7)
                    .map(inset -> new Shape.Text(
                            lettering.fitted(label, inside.width() - inset),
                            inside.left() + inset,
                            y,
                            Shape.Anchor.START,
                            lettering,
                            ink))
                    .filter(text -> text.text().length() > 3 || !text.text().endsWith("…"))
                    .toList();
            plot.labels.placeOneOf(choices, plot.area);
        } else {
            String text = lettering.fitted(strand.label(), em * 18);
            double end = Math.min(plot.area.right(), strand.to());
            plot.labels.placeOneOf(
                    List.of(
                            new Shape.Text(text, end + radius + 4, y, Shape.Anchor.START, lettering, ink),
                            new Shape.Text(text, end - radius - 4, y, Shape.Anchor.END, lettering, ink)),
                    plot.area);
        }
    }
}
