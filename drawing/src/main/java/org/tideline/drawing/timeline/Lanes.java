package org.tideline.drawing.timeline;

import java.util.List;
import java.util.stream.IntStream;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.columns.Range;

/** Event time across and a lane for each key: windows are boxes that fill, fire and fade as the watermark sweeps. */
final class Lanes {
    private static final Texts TEXTS = Texts.of(Lanes.class);
    private static final double THINNEST_LANE_EMS = 1.75;
    private static final double THINNEST_WITH_STRANDS_EMS = 2.7;
    private static final double WIDEST_NAME_EMS = 9;
    private static final int MOST_LANES = 16;

    private final Sight sight;
    private final Plot plot;
    private final Rect area;
    private final LaneKeys keys;
    private final boolean onTheClock;
    private final LaneGrid grid;
    private final double em;

    Lanes(Sight sight, Sheet sheet) {
        this.sight = sight;
        em = sheet.em();
        onTheClock = TimelineKind.LANES.runsOnTheClock(sight.survey().focus());
        Span shown = onTheClock ? sight.viewport().arrivals() : sight.viewport().times();
        double height = new Plot(sight, sheet, 0, shown).area.height();
        double thinnest = em * (sight.node().hasDeeds() ? THINNEST_WITH_STRANDS_EMS : THINNEST_LANE_EMS);
        keys = new LaneKeys(sight, (int) Math.max(2, Math.min(MOST_LANES, height / thinnest)));
        double widestName = IntStream.range(0, keys.count())
                .mapToDouble(lane -> sheet.smallBold().widthOf(keys.name(lane)))
                .max()
                .orElse(0);
        plot = new Plot(sight, sheet, Math.min(widestName, em * WIDEST_NAME_EMS) + em * 1.8, shown);
        area = plot.area;
        grid = new LaneGrid(plot, keys, onTheClock);
    }

    Timeline draw() {
        new Footer(plot).draw(TEXTS.text(onTheClock ? "axis.processingTime" : "axis.eventTime"));
        IntStream.range(0, keys.count()).forEach(this::drawLane);
        new LaneWindows(plot, keys, grid::bounds).draw();
        drawSweep();
        new LaneDeeds(plot, grid).draw();
        drawRows();

        return plot.finish(
                null,
                IntStream.range(0, keys.own().size())
                        .mapToObj(lane ->
                                new Timeline.Lane(grid.bounds(lane), keys.own().get(lane)))
                        .toList());
    }

    private void drawLane(int lane) {
        Rect bounds = grid.bounds(lane);
        double y = Shape.crisp(bounds.top());
        plot.ground.add(
                Shape.line(area.left(), y, area.right(), y, Role.GRID.ink(0.55).line(1)));
        Lettering lettering = plot.sheet.smallBold();
        String name = lettering.fitted(keys.name(lane), em * WIDEST_NAME_EMS);
        Ink ink = (keys.areInputs() || lane < keys.own().size() ? Role.TEXT : Role.MUTED).ink();
        plot.labels.place(
                new Shape.Text(name, area.left() - em * 0.7, bounds.centreY(), Shape.Anchor.END, lettering, ink),
                plot.sheet.bounds());
        if (sight.node().isSource() && lane < keys.own().size() && !onTheClock) {
            sight.node().inputs().stream()
                    .filter(partition -> partition.name().equals(keys.own().get(lane)))
                    .forEach(partition -> drawInput(partition, bounds, ""));
        }
    }

    private void drawSweep() {
        if (onTheClock) {
            sweep(sight.moment().clock(), TEXTS.text("now"), Role.TEXT);
            return;
        }
        long watermark = sight.node().watermark().at(sight.step());
        if (watermark != Times.NO_WATERMARK) {
            String time = sight.wording().times().brief(watermark);
            sweep(watermark, TEXTS.text(keys.areInputs() ? "watermark.least" : "watermark.at", time), Role.WATERMARK);
        }
        List<InputLog> inputs =
                sight.node().isSource() ? List.of() : sight.node().inputs();
        for (int index = 0; index < inputs.size(); index++) {
            InputLog input = inputs.get(index);
            if (keys.areInputs()) {
                drawInput(
                        input,
                        grid.bounds(index),
                        sight.wording().times().brief(input.watermark().at(sight.step())));
            } else {
                drawInput(input, area, input.name());
            }
        }
    }

    private void sweep(long time, String label, Role role) {
        double x = area.grown(3).clampX(plot.across.pixel(time));
        plot.ground.add(new Shape.Box(
                new Rect(area.left() - 3, area.top(), x, area.bottom()),
                0,
                role.ink(0.07).fill()));
        plot.lines.add(Shape.line(x, area.top(), x, area.bottom(), role.ink().line(2.2)));
        if (sight.node().hasDeeds()) {
            plot.labels.avoid(new Rect(x, area.top(), x, area.bottom()));
        }
        plot.pill(label, x, area.top() - em * 0.7, role);
    }

    /** One of the watermarks that the node takes the minimum of. */
    private void drawInput(InputLog input, Rect bounds, String name) {
        boolean idle = input.isIdle(sight.step());
        double x = area.clampX(plot.across.pixel(input.watermark().at(sight.step())));
        Style line = Role.WATERMARK.ink(idle ? 0.5 : 1).line(1.5).withDashes();
        plot.lines.add(Shape.line(x, bounds.top() + 2, x, bounds.bottom() - 2, line));
        String text = idle ? TEXTS.text("idle", name).strip() : name;
        Lettering small = plot.sheet.small();
        if (!text.isEmpty()) {
            // Between the lanes of two inputs, no interval is in the way.
            double y = keys.areInputs() ? area.centreY() : bounds.bottom() - small.size();
            Shape.Text label = new Shape.Text(text, x + 5, y, Shape.Anchor.START, small, Role.WATERMARK.ink());
            plot.labelling.add(() -> plot.labels.place(label, area));
        }
    }

    private void drawRows() {
        RowLog rows = sight.node().rows();
        Span shown = new Span(plot.across.from(), plot.across.to());
        RowMarks marks = new RowMarks(
                plot,
                index -> grid.x(rows.get(index)),
                index -> grid.y(rows.get(index)),
                Math.rint(Math.min(grid.laneHeight * 0.1, em * 0.8)));
        double largestRadius = grid.markRadius();
        if (onTheClock) {
            marks.draw(sight.rowsWithin(shown), Long.MIN_VALUE, Long.MAX_VALUE, largestRadius);
        } else {
            marks.draw(Range.upTo(rows.size()), (long) Math.ceil(shown.from()), (long) shown.to(), largestRadius);
        }
    }
}
