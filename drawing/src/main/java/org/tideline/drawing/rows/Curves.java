package org.tideline.drawing.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.timeline.Ticks;
import org.tideline.engine.data.Type;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recording;

/** A line for each series, on axes that hold the whole run. */
final class Curves implements RowChart.Body {
    private static final Texts TEXTS = Texts.of(Curves.class);
    private static final int MOST_DOTS = 60;

    private final SinkChart chart;
    private final Legend legend;
    private final double[] positions;
    /** The places of each series from left to right. */
    private final int[][] lines;

    private final DoubleSummaryStatistics along = new DoubleSummaryStatistics();
    private final DoubleSummaryStatistics up = new DoubleSummaryStatistics();

    Curves(SinkChart chart, Points points, Legend legend) {
        this.chart = chart;
        this.legend = legend;
        positions = points.places.stream()
                .mapToDouble(place -> Points.position(place.x()))
                .toArray();
        lines = new int[legend.size()][];
        Arrays.setAll(
                lines,
                series -> IntStream.range(0, positions.length)
                        .filter(id -> legend.seriesOf[id] == series)
                        .boxed()
                        .sorted(Comparator.comparingDouble(id -> positions[id]))
                        .mapToInt(id -> id)
                        .toArray());
        double[] least = points.extremes(Math::min);
        double[] most = points.extremes(Math::max);
        up.accept(0);
        Stream.of(lines).flatMapToInt(IntStream::of).forEach(id -> {
            along.accept(positions[id]);
            up.accept(least[id]);
            up.accept(most[id]);
        });
    }

    @Override
    public List<Shape> draw(double[] values, Moment moment, Sheet sheet, Rect room, List<String> notes) {
        if (positions.length == 0) {
            return List.of();
        }
        if (legend.inAll() > legend.size()) {
            notes.add(TEXTS.text("note.series", legend.size(), legend.inAll()));
        }
        double em = sheet.em();
        boolean whole = chart.y() == null || chart.y().type() == Type.Scalar.BIGINT;
        double[] levels = Amounts.ticks(up.getMin(), up.getMax(), Math.min(8, room.height() / (em * 2.2)), whole);
        double widest = DoubleStream.of(levels)
                .map(level -> sheet.small().widthOf(Amounts.spell(level)))
                .max()
                .orElseThrow();
        Rect area = new Rect(
                room.left() + widest + em * 0.5, room.top(), room.right() - em * 0.3, room.bottom() - em * 1.4);
        Scale height = new Scale(levels[0], levels[levels.length - 1], area.bottom(), area.top());
        Scale across = across(moment.recording(), area);
        List<Shape> shapes = new ArrayList<>();
        Labels labels = new Labels();
        for (double level : levels) {
            double y = Shape.crisp(height.pixel(level));
            shapes.add(Shape.line(
                    area.left(),
                    y,
                    area.right(),
                    y,
                    Role.GRID.ink(level == 0 ? 1 : 0.55).line(1)));
            labels.place(
                    sheet.label(Amounts.spell(level), area.left() - em * 0.5, y, Shape.Anchor.END, Role.MUTED),
                    sheet.bounds());
        }
        ticks(across, moment.recording().wording().times(), em, notes).forEach((x, text) -> {
            shapes.add(Shape.line(
                    x,
                    area.bottom(),
                    x,
                    area.bottom() + em * 0.3,
                    Role.GRID.ink().line(1)));
            labels.place(
                    sheet.label(text, x, area.bottom() + em * 0.95, Shape.Anchor.MIDDLE, Role.MUTED), sheet.bounds());
        });
        double now = area.clampX(across.pixel(moment.clock()));
        for (int series = lines.length - 1; series >= 0; series--) {
            drawLine(reduced(lines[series], values, across, height), now, Legend.colour(series), em, shapes);
        }
        shapes.addAll(labels.shapes());
        return shapes;
    }

    private Scale across(Recording recording, Rect area) {
        double from = chart.x().isClock() ? (double) recording.steps().clock(0) : along.getMin();
        double to = chart.x().isClock() ? (double) recording.end().clock() : along.getMax();
        double margin = to > from ? 0 : chart.x().isNumber() ? Math.max(1, Math.abs(to) / 10) : 1000;
        return new Scale(from - margin, to + margin, area.left(), area.right());
    }

    /** The labels along the bottom, by their pixels. */
    private Map<Double, String> ticks(Scale across, TimeDisplay display, double em, List<String> notes) {
        Map<Double, String> ticks = new LinkedHashMap<>();
        if (chart.x().isNumber()) {
            double count = (across.toPixel() - across.fromPixel()) / (em * 6);
            DoubleStream.of(Amounts.ticks(
                            across.from(), across.to(), count, chart.x().type() == Type.Scalar.BIGINT))
                    .filter(tick -> tick >= across.from() && tick <= across.to())
                    .forEach(tick -> ticks.put(Shape.crisp(across.pixel(tick)), Amounts.spell(tick)));
        } else {
            Ticks times = Ticks.along(across, display, em * 6);
            times.times().forEach(time -> ticks.put(Shape.crisp(across.pixel(time)), times.label(time)));
            notes.set(0, times.title(notes.get(0)));
        }
        return ticks;
    }

    /** Of the points in one column of pixels only the first, the last and the extremes are kept, so no peak is lost. */
    private List<Point> reduced(int[] line, double[] values, Scale across, Scale height) {
        List<Point> kept = new ArrayList<>();
        List<Point> column = new ArrayList<>();
        for (int id : line) {
            if (!Double.isNaN(values[id])) {
                Point point = new Point(across.pixel(positions[id]), height.pixel(values[id]));
                if (!column.isEmpty() && point.x() - column.get(0).x() >= 1) {
                    keep(column, kept);
                }
                column.add(point);
            }
        }
        keep(column, kept);
        return kept;
    }

    private static void keep(List<Point> column, List<Point> kept) {
        if (column.size() <= 4) {
            kept.addAll(column);
        } else {
            Comparator<Point> byHeight = Comparator.comparingDouble(Point::y);
            kept.addAll(List.of(
                    column.get(0),
                    Collections.min(column, byHeight),
                    Collections.max(column, byHeight),
                    column.get(column.size() - 1)));
        }
        column.clear();
    }

    private void drawLine(List<Point> points, double now, Role colour, double em, List<Shape> shapes) {
        if (points.isEmpty()) {
            return;
        }
        List<Point> line = chart.followsResult() ? stairs(points, now) : points;
        shapes.add(new Shape.Outline(line, colour.ink().line(em * (points.size() > 500 ? 0.1 : 0.15))));
        List<Point> dots = points.size() <= MOST_DOTS ? points : List.of(line.get(line.size() - 1));
        dots.forEach(dot -> shapes.add(
                new Shape.Disc(dot.x(), dot.y(), em * 0.22, colour.ink().fill())));
    }

    /** A result stands until it is changed. */
    private static List<Point> stairs(List<Point> points, double now) {
        List<Point> stairs = new ArrayList<>();
        for (int index = 0; index < points.size(); index++) {
            Point point = points.get(index);
            stairs.add(point);
            stairs.add(
                    new Point(index + 1 < points.size() ? points.get(index + 1).x() : now, point.y()));
        }
        return stairs;
    }
}
