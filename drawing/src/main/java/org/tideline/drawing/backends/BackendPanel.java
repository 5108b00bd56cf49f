package org.tideline.drawing.backends;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.shape.Style;
import org.tideline.drawing.timeline.Ticks;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.state.BackendRun;
import org.tideline.simulator.state.Figure;
import org.tideline.simulator.state.Reading;

/** One backend's name, its figures at the playhead, and their curves or bars. */
final class BackendPanel {
    private static final Texts TEXTS = Texts.of(BackendPanel.class);
    private static final int LEGEND_COLUMNS = 2;
    private static final double LINE_EMS = 1.25;

    private final BackendRun run;
    private final Aspect aspect;
    private final Moment moment;
    private final Sheet sheet;
    private final Scale across;
    private final Scale up;
    private final Rect plot;
    private final long top;
    private final Labels labels = new Labels();
    private final List<Shape> shapes = new ArrayList<>();

    BackendPanel(BackendRun run, Aspect aspect, Moment moment, Sheet sheet, Scale across, long top) {
        this.run = run;
        this.aspect = aspect;
        this.moment = moment;
        this.sheet = sheet;
        this.across = across;
        this.top = top;
        int legendLines = (aspect.figures().size() + LEGEND_COLUMNS - 1) / LEGEND_COLUMNS;
        plot = new Rect(
                across.fromPixel(),
                Math.rint(sheet.em() * LINE_EMS * (legendLines + 1.3)),
                across.toPixel(),
                Math.rint(sheet.height() - sheet.em() * LINE_EMS));
        up = new Scale(0, top, plot.bottom(), plot.top() + sheet.em() * 0.5);
    }

    List<Shape> draw(@Nullable BackendRun other, long limit, boolean chosen) {
        drawHeading(chosen);
        if (plot.height() > sheet.em()) {
            shapes.add(new Shape.Box(plot, 3, Role.PANEL.ink().fill()));
            drawFigures(other);
            drawFailure();
            drawLimit(limit);
            drawAxes();
        }
        shapes.addAll(labels.shapes());
        return shapes;
    }

    private void drawHeading(boolean chosen) {
        double line = sheet.em() * LINE_EMS;
        Shape.Text name = new Shape.Text(
                run.name(),
                plot.left(),
                line / 2,
                Shape.Anchor.START,
                new Lettering(sheet.em(), true),
                (chosen ? Role.EVENT : Role.TEXT).ink());
        shapes.add(name);
        double left = name.bounds().right() + sheet.em() * 0.5;
        shapes.add(sheet.label(
                sheet.small().fitted(run.flinkName().text(), plot.right() - left),
                left,
                line / 2,
                Shape.Anchor.START,
                Role.MUTED));
        List<Figure> figures = aspect.figures().stream()
                .filter(figure -> !run.of(figure).isEmpty())
                .toList();
        double width = plot.width() / LEGEND_COLUMNS + sheet.em() * 0.3;
        for (int index = 0; index < figures.size(); index++) {
            Figure figure = figures.get(index);
            int row = index / LEGEND_COLUMNS;
            String value = run.last(figure, reading -> reading.step() <= moment.step())
                    .map(reading -> figure.spell(reading.value()).text())
                    .orElse("–");
            String text = sheet.small().fitted(TEXTS.text("legend", figure.label(), value), width + sheet.em() * 0.6);
            shapes.add(sheet.label(
                    text,
                    plot.left() + index % LEGEND_COLUMNS * width,
                    line * (1.6 + row),
                    Shape.Anchor.START,
                    Aspect.colourOf(figure)));
        }
    }

    private void drawFigures(@Nullable BackendRun other) {
        double now = Shape.crisp(plot.clampX(across.pixel(moment.clock())));
        List<Shape> past = new ArrayList<>();
        for (Figure figure : aspect.figures()) {
            Role colour = Aspect.colourOf(figure);
            if (other != null && !other.of(figure).isEmpty()) {
                drawLine(curve(other.of(figure)), colour.ink(0.85).line(1.2).withDashes());
            }
            if (aspect.isOfCheckpoints()) {
                drawBars(figure, colour);
            } else if (!run.of(figure).isEmpty()) {
                List<Point> curve = curve(run.of(figure));
                drawLine(curve, colour.ink(0.65).line(1.2));
                past.add(new Shape.Outline(curve, colour.ink().line(2)));
            }
        }
        shapes.add(new Shape.Clipped(new Rect(plot.left() - 1, plot.top(), now, plot.bottom() + 2), past));
        drawLine(
                List.of(new Point(now, plot.top()), new Point(now, plot.bottom())),
                Role.TEXT.ink().line(1));
    }

    private void drawLine(List<Point> points, Style style) {
        shapes.add(new Shape.Outline(points, style));
        labels.avoid(points);
    }

    private List<Point> curve(List<Reading> readings) {
        List<Point> points = new ArrayList<>();
        for (Reading reading : readings) {
            Point next = new Point(Math.rint(across.pixel(reading.clock())), up.pixel(reading.value()));
            if (!points.isEmpty()) {
                points.add(new Point(next.x(), points.get(points.size() - 1).y()));
            }
            points.add(next);
        }
        return points;
    }

    /** Of those that would overlap, only a higher one is drawn as well. */
    private void drawBars(Figure figure, Role colour) {
        List<Reading> readings = run.of(figure);
        double half = Math.max(0.5, Math.min(sheet.em() * 0.4, plot.width() / Math.max(1, readings.size()) * 0.3));
        Rect last = new Rect(-1, 0, -1, 0);
        for (int index = 0; index < readings.size(); index++) {
            Reading reading = readings.get(index);
            double x = Math.max(plot.left() + half, Math.min(plot.right() - half, across.pixel(reading.clock())));
            Rect bar =
                    new Rect(x - half, Math.min(plot.bottom() - 1, up.pixel(reading.value())), x + half, plot.bottom());
            if (bar.left() >= last.right() || bar.top() < last.top() - 1) {
                last = bar;
                boolean failed = figure == Figure.FULL_BYTES
                        && run.checkpoints().get(index).failure() != null;
                Ink ink = (failed ? Role.LATE : colour).ink(reading.step() <= moment.step() ? 1 : 0.45);
                shapes.add(new Shape.Box(bar, 0, failed ? ink.line(1.2) : ink.fill()));
                labels.avoid(bar);
            }
        }
        long failed = run.peak(Figure.FAILED_CHECKPOINTS);
        if (failed > 0 && figure == aspect.figures().get(0)) {
            shapes.add(sheet.label(
                    TEXTS.text("failed", failed, run.checkpoints().size()),
                    plot.right(),
                    sheet.em() * LINE_EMS * 1.6,
                    Shape.Anchor.END,
                    Role.LATE));
        }
    }

    private void drawLimit(long limit) {
        if (limit > 0 && limit <= top) {
            double y = Shape.crisp(up.pixel(limit));
            drawLine(
                    List.of(new Point(plot.left(), y), new Point(plot.right(), y)),
                    Role.LATE.ink().line(1).withDashes());
            String text = TEXTS.text(aspect == Aspect.SIZE ? "budget" : "limit", ByteSizes.spell(limit));
            labels.placeOneOf(
                    Stream.of(-0.6, 0.7)
                            .map(ems -> sheet.label(
                                    text, plot.left() + 4, y + ems * sheet.em(), Shape.Anchor.START, Role.LATE))
                            .toList(),
                    plot);
        }
    }

    private void drawFailure() {
        BackendRun.Failure failure = run.failure();
        if (failure != null) {
            double x = Shape.crisp(plot.clampX(across.pixel(failure.clock())));
            shapes.add(new Shape.Box(
                    new Rect(x, plot.top(), plot.right(), plot.bottom()),
                    0,
                    Role.LATE.ink(0.12).fill()));
            shapes.add(
                    Shape.line(x, plot.top(), x, plot.bottom(), Role.LATE.ink().line(2)));
            String text =
                    TEXTS.text("died", moment.recording().wording().times().brief(failure.clock()));
            double y = plot.top() + sheet.em() * 0.8;
            labels.placeOneOf(
                    List.of(
                            sheet.boldLabel(text, x + 5, y, Shape.Anchor.START, Role.LATE),
                            sheet.boldLabel(text, x - 5, y, Shape.Anchor.END, Role.LATE)),
                    plot);
        }
    }

    private void drawAxes() {
        labels.place(
                sheet.label(
                        aspect.figures().get(0).spell(top).text(),
                        plot.left() + 4,
                        plot.top() + sheet.em() * 0.6,
                        Shape.Anchor.START,
                        Role.MUTED),
                plot);
        Ticks ticks = Ticks.along(across, moment.recording().wording().times(), sheet.em() * 4.5);
        Rect below = new Rect(
                        plot.left() - sheet.em() * 0.5, plot.bottom(), plot.right() + sheet.em() * 0.5, sheet.height())
                .within(sheet.bounds());
        for (long time : ticks.times()) {
            double x = Shape.crisp(across.pixel(time));
            shapes.add(Shape.line(
                    x, plot.bottom(), x, plot.bottom() + 3, Role.GRID.ink().line(1)));
            labels.place(
                    sheet.label(
                            ticks.label(time), x, plot.bottom() + sheet.em() * 0.72, Shape.Anchor.MIDDLE, Role.MUTED),
                    below);
        }
    }
}
