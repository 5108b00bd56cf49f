package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.stream.DoubleStream;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.InputLog;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;

/** Event time across and arrival time up: the watermark is a staircase, and a window a column cut where it fires. */
final class TwoClocks {
    private static final Texts TEXTS = Texts.of(TwoClocks.class);
    private static final int MOST_INPUT_STAIRS = 8;

    private final Sight sight;
    private final Plot plot;
    private final Rect area;
    private final Scale up;
    private final double nowY;

    TwoClocks(Sight sight, Sheet sheet) {
        this.sight = sight;
        Span arrivals = sight.viewport().arrivals();
        double ticksWidth = sheet.small().widthOf(widestTick(sight.wording().times(), arrivals));
        plot = new Plot(
                sight, sheet, ticksWidth + sheet.em() * 1.8, sight.viewport().times());
        area = plot.area;
        up = new Scale(arrivals.from(), arrivals.to(), area.bottom(), area.top());
        nowY = up.pixel(sight.moment().clock());
    }

    Timeline draw() {
        new Footer(plot).draw(TEXTS.text("axis.eventTime"));
        drawArrivalAxis();
        drawDiagonal();
        drawWatermarks();
        new WindowColumns(plot, up).draw();
        boolean showsNow = nowY >= area.top() && nowY <= area.bottom();
        if (showsNow) {
            plot.rule(
                    area.left(),
                    area.right(),
                    Shape.crisp(nowY),
                    Role.TEXT.ink().line(1));
        }
        RowLog rows = sight.node().rows();
        IntToLongFunction arrival = index -> sight.clockOf(rows.steps().getInt(index));
        new RowMarks(
                        plot,
                        index -> {
                            long time = rows.times().get(index);
                            return plot.across.pixel(time == Row.NO_TIME ? arrival.applyAsLong(index) : time);
                        },
                        index -> up.pixel(arrival.applyAsLong(index)),
                        0)
                .draw(sight.rowsWithin(sight.viewport().arrivals()), Long.MIN_VALUE, Long.MAX_VALUE, plot.sheet.em());

        if (showsNow) {
            nameNow();
        }
        return plot.finish(up, List.of());
    }

    private void drawArrivalAxis() {
        double em = plot.sheet.em();
        Ticks ticks = Ticks.along(up, sight.wording().times(), em * 2.6);
        write(TEXTS.text("axis.up"), em * 1.1, em * 0.65, Shape.Anchor.START);
        for (long time : ticks.times()) {
            double y = Shape.crisp(up.pixel(time));
            plot.ground.add(Shape.line(
                    area.left(), y, area.left() + 4, y, Role.GRID.ink().line(1)));
            write(ticks.label(time), area.left() - em * 0.7, y, Shape.Anchor.END);
        }
        double x = Shape.crisp(area.left());
        plot.ground.add(
                Shape.line(x, area.top(), x, area.bottom(), Role.GRID.ink().line(1)));
    }

    /** Where an event would be that arrived the moment it happened. */
    private void drawDiagonal() {
        double from = Math.max(plot.across.from(), up.from());
        double to = Math.min(plot.across.to(), up.to());
        if (from < to) {
            Style faint = Role.MUTED.ink(0.4).line(1).withDashes();
            plot.ground.add(
                    Shape.line(plot.across.pixel(from), up.pixel(from), plot.across.pixel(to), up.pixel(to), faint));
        }
    }

    private void drawWatermarks() {
        List<InputLog> inputs = sight.node().inputs();
        if (inputs.size() <= MOST_INPUT_STAIRS) {
            for (InputLog input : inputs) {
                List<Point> stairs = stairs(input.watermark());
                Style thin = Role.WATERMARK.ink(0.55).line(1);
                plot.lines.add(new Shape.Outline(stairs, input.isIdle(sight.step()) ? thin.withDashes() : thin));
                plot.labelling.add(() -> name(input, stairs.get(stairs.size() - 1)));
            }
        }
        List<Point> stairs = stairs(sight.node().watermark());
        List<Point> behind = new ArrayList<>(stairs);
        behind.add(new Point(area.left() - 3, stairs.get(stairs.size() - 1).y()));
        behind.add(new Point(area.left() - 3, stairs.get(0).y()));
        plot.ground.add(new Shape.Outline(behind, Role.WATERMARK.ink(0.09).fill()));
        plot.line(stairs, Role.WATERMARK.ink().line(2.2));
    }

    private void name(InputLog input, Point top) {
        Lettering small = plot.sheet.small();
        String name = small.fitted(input.name(), plot.sheet.em() * 8);
        String text = input.isIdle(sight.step()) ? TEXTS.text("idle", name) : name;
        double x = Math.max(area.left() + 3, Math.min(area.right() - small.widthOf(text), top.x()));
        for (int line = 1; line <= 3; line++) {
            double y = top.y() - small.size() * (line * 1.15 - 0.4);
            if (plot.labels.place(new Shape.Text(text, x, y, Shape.Anchor.START, small, Role.WATERMARK.ink()), area)) {
                return;
            }
        }
    }

    /** From the bottom of the view up to now, with at most one stair for each row of pixels. */
    private List<Point> stairs(Series watermark) {
        Rect reach = area.grown(3);
        Range steps = sight.stepsWithin(sight.viewport().arrivals());
        int first = watermark.steps().countUpTo(steps.from() - 1L);
        int end = watermark.steps().countUpTo(Math.min(sight.step(), steps.to() - 1));
        int stride = (end - first) / (int) (area.height() + 1) + 1;
        double x = reach.clampX(plot.across.pixel(watermark.at(Math.min(sight.step(), steps.from() - 1))));
        List<Point> points = new ArrayList<>(List.of(new Point(x, reach.bottom())));
        for (int change = first + Math.floorMod(end - 1 - first, Math.max(1, stride)); change < end; change += stride) {
            double y = up.pixel(sight.clockOf(watermark.steps().getInt(change)));
            points.add(new Point(x, y));
            x = reach.clampX(plot.across.pixel(watermark.values().get(change)));
            points.add(new Point(x, y));
        }
        points.add(new Point(x, reach.clampY(nowY)));
        return points;
    }

    /** Events gather along the diagonal, so the far end of the line is mostly free. If not, the pill moves inwards. */
    private void nameNow() {
        String text = TEXTS.text("now");
        double y = Shape.crisp(nowY);
        boolean crossesOnTheRight = plot.across.pixel(sight.moment().clock()) > area.right() - area.width() / 3;
        double far = crossesOnTheRight ? area.left() : area.right();
        double inwards = plot.sheet.em() * (crossesOnTheRight ? 1 : -1);
        double free = DoubleStream.iterate(far, x -> x >= area.left() && x <= area.right(), x -> x + inwards)
                .filter(x -> !plot.hasMarkIn(plot.pillBounds(text, x, y)))
                .findFirst()
                .orElse(far);
        plot.pill(text, free, y, Role.TEXT);
    }

    private void write(String text, double x, double y, Shape.Anchor anchor) {
        plot.labels.place(plot.sheet.label(text, x, y, anchor, Role.MUTED), plot.sheet.bounds());
    }

    private static String widestTick(TimeDisplay display, Span arrivals) {
        Ticks ticks = Ticks.along(new Scale(arrivals.from(), arrivals.to(), 0, 12), display, 1);
        return ticks.times().stream()
                .map(ticks::label)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
    }
}
