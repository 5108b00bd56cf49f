package org.tideline.drawing.tuning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.simulator.tune.Trial;

/**
 * Four curves over the values of a knob. The axis runs by the square root, since most happens at the small values.
 *
 * @param longest the end of the axis, which is known before the trials that reach it
 * @param present the value that the pipeline has
 * @param advised the smallest that meets the target
 */
public record TrialChart(
        NavigableMap<Long, Trial> trials,
        long longest,
        long present,
        @Nullable Long advised) {
    private static final Texts TEXTS = Texts.of(TrialChart.class);
    private static final double EMS_FOR_TWO_ROWS = 23;
    private static final double RING_RADIUS = 4.5;
    private static final List<Measure> MEASURES = List.of(
            new Measure(
                    "lost",
                    Role.LATE,
                    trial -> OptionalLong.of(trial.rowsLost()),
                    trial -> TEXTS.text("lost.figure", trial.rowsLost(), trial.shareKept())),
            new Measure(
                    "wrong",
                    Role.UPDATE,
                    trial -> OptionalLong.of(trial.wrongResults()),
                    trial -> TEXTS.text("wrong.figure", trial.wrongResults(), trial.results())),
            new Measure("latency", Role.WATERMARK, Trial::meanLatencyMillis, TrialChart::latencyOf),
            new Measure(
                    "state",
                    Role.WINDOW,
                    trial -> OptionalLong.of(trial.peakWindows()),
                    trial -> TEXTS.text("state.figure", trial.peakWindows())));

    private record Measure(
            String name, Role role, Function<Trial, OptionalLong> amount, Function<Trial, String> figure) {
        String spell(long value) {
            return name.equals("latency") ? Durations.spell(value).text() : TEXTS.text("count", value);
        }
    }

    /** The figures above the curves are those of the trial that is pointed at, or else of the present value. */
    public List<Shape> draw(@Nullable Long pointed, Sheet sheet) {
        List<Shape> shapes = new ArrayList<>();
        long shown = pointed == null ? present : pointed;
        for (int index = 0; index < MEASURES.size() && !trials.isEmpty(); index++) {
            Rect plot = plot(index, sheet);
            if (plot.height() > 0 && plot.width() > sheet.em()) {
                drawCaption(MEASURES.get(index), shown, plot, sheet, shapes);
                drawAxis(shown, plot, sheet, shapes);
                drawCurve(MEASURES.get(index), shown, plot, sheet, shapes);
            }
        }
        return shapes;
    }

    /** The value of the trial that is nearest to this place, if it is on a curve's panel. */
    public Optional<Long> valueAt(Point place, Sheet sheet) {
        return IntStream.range(0, MEASURES.size())
                .mapToObj(index -> plot(index, sheet))
                .filter(plot -> plot.grown(sheet.em()).contains(place.x(), place.y()))
                .findFirst()
                .flatMap(plot -> trials.keySet().stream()
                        .min(Comparator.comparingDouble(value -> Math.abs(xOf(value, plot) - place.x()))));
    }

    /** What the captions say of one value, for those who cannot see them. */
    public String describe(long value) {
        Trial trial = trials.get(value);
        return trial == null
                ? ""
                : MEASURES.stream()
                        .map(measure -> titleOf(measure, value) + ": "
                                + measure.figure().apply(trial))
                        .collect(Collectors.joining("; "));
    }

    private static Rect plot(int index, Sheet sheet) {
        double em = sheet.em();
        int columns = sheet.height() > em * EMS_FOR_TWO_ROWS ? 2 : 4;
        int row = index / columns;
        double width = sheet.width() / columns;
        double height = sheet.height() * columns / MEASURES.size();
        double left = index % columns * width;
        return new Rect(
                left + em * 1.1,
                row * height + em * 4.4,
                left + width - em * 1.1,
                Math.rint((row + 1) * height - em * 1.7));
    }

    private double xOf(long value, Rect plot) {
        return new Scale(0, Math.sqrt((double) Math.max(1, longest)), plot.left(), plot.right())
                .pixel(Math.sqrt((double) value));
    }

    private void drawCaption(Measure measure, long shown, Rect plot, Sheet sheet, List<Shape> shapes) {
        Trial trial = trials.get(shown);
        Lettering bold = new Lettering(sheet.em(), true);
        double room = plot.width() + sheet.em() * 1.5;
        shapes.add(sheet.label(
                sheet.small().fitted(titleOf(measure, shown), room),
                plot.left(),
                plot.top() - sheet.em() * 3.55,
                Shape.Anchor.START,
                Role.MUTED));
        shapes.add(new Shape.Text(
                bold.fitted(trial == null ? "…" : measure.figure().apply(trial), room),
                plot.left(),
                plot.top() - sheet.em() * 2.25,
                Shape.Anchor.START,
                bold,
                measure.role().ink()));
    }

    private void drawAxis(long shown, Rect plot, Sheet sheet, List<Shape> shapes) {
        double base = plot.bottom() + 0.5;
        shapes.add(Shape.line(
                plot.left(), base, plot.right(), base, Role.GRID.ink().line(1)));
        if (advised != null) {
            shapes.add(upright(advised, plot, Role.GREEN.ink().line(1.5).withDashes()));
        }
        shapes.add(upright(present, plot, Role.TEXT.ink().line(1)));
        Labels labels = new Labels();
        Rect room = plot.grown(sheet.em());
        Stream.of(
                        Stream.of(shown, present),
                        Stream.ofNullable(advised),
                        Stream.of(0L, longest),
                        trials.descendingKeySet().stream())
                .flatMap(values -> values)
                .distinct()
                .forEach(value -> {
                    Role role = value == present || value == shown
                            ? Role.TEXT
                            : value.equals(advised) ? Role.GREEN : Role.MUTED;
                    String text = " " + Durations.spell(value).text() + " ";
                    double half = sheet.small().widthOf(text) / 2;
                    double x = Math.max(room.left() + half, Math.min(room.right() - half, xOf(value, plot)));
                    labels.place(
                            sheet.label(text, x, base + sheet.em() * 0.85, Shape.Anchor.MIDDLE, role), sheet.bounds());
                });
        shapes.addAll(labels.shapes());
    }

    private void drawCurve(Measure measure, long shown, Rect plot, Sheet sheet, List<Shape> shapes) {
        LongSummaryStatistics range = trials.values().stream()
                .flatMapToLong(trial -> measure.amount().apply(trial).stream())
                .summaryStatistics();
        Scale up = new Scale(
                (double) Math.min(0, range.getMin()), (double) Math.max(1, range.getMax()), plot.bottom(), plot.top());
        if (range.getMax() > 0) {
            drawPeak(measure.spell(range.getMax()), plot, sheet, shapes);
        }
        Map<Long, Point> points = new LinkedHashMap<>();
        trials.forEach((value, trial) -> measure.amount()
                .apply(trial)
                .ifPresent(amount -> points.put(value, new Point(xOf(value, plot), up.pixel(amount)))));
        List<Point> line = List.copyOf(points.values());
        if (line.size() > 1) {
            List<Point> below = new ArrayList<>(line);
            below.add(new Point(line.get(line.size() - 1).x(), plot.bottom()));
            below.add(new Point(line.get(0).x(), plot.bottom()));
            shapes.add(new Shape.Outline(below, measure.role().ink(0.12).fill()));
            shapes.add(new Shape.Outline(line, measure.role().ink().line(1.8)));
        }
        Ink ink = measure.role().ink();
        points.forEach((value, point) -> shapes.add(
                value == shown
                        ? new Shape.Disc(
                                point.x(),
                                point.y(),
                                RING_RADIUS,
                                Role.PAPER.ink().fill().outlined(ink, 2))
                        : new Shape.Disc(point.x(), point.y(), 2.4, ink.fill())));
    }

    /** The amount stands above its rule, where no curve reaches. */
    private static void drawPeak(String amount, Rect plot, Sheet sheet, List<Shape> shapes) {
        double y = Shape.crisp(plot.top());
        shapes.add(Shape.line(
                plot.left(), y, plot.right(), y, Role.GRID.ink().line(1).withDashes()));
        double above = plot.top() - RING_RADIUS - 1 - sheet.em() * 0.5;
        shapes.add(sheet.label(TEXTS.text("peak", amount), plot.right(), above, Shape.Anchor.END, Role.MUTED));
    }

    private Shape upright(long value, Rect plot, Style style) {
        double x = Shape.crisp(xOf(value, plot));
        return Shape.line(x, plot.top() - 3, x, plot.bottom(), style);
    }

    private static String titleOf(Measure measure, long value) {
        return TEXTS.text("at", TEXTS.text(measure.name()), Durations.spell(value));
    }

    private static String latencyOf(Trial trial) {
        return trial.meanLatencyMillis().isEmpty()
                ? TEXTS.text("latency.none")
                : Durations.spell(trial.meanLatencyMillis().getAsLong()).text();
    }
}
