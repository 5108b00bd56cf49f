package org.tideline.drawing.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Labels;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.state.ByteSizes;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Pacing;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.recording.StateLog;
import org.tideline.simulator.recording.columns.Series;

/**
 * The measured size of all keyed state over a run. Each curve has a panel and a scale of its own, since RocksDB starts
 * at kilobytes where the heap has a few bytes.
 */
public final class StateChart {
    private static final Texts TEXTS = Texts.of(StateChart.class);

    /** One panel: the sum of some series. With none, {@code absence} says why. */
    public record Curve(String name, Role role, List<Series> parts, LongFunction<String> spelling, String absence) {
        public long at(int step) {
            long sum = 0;
            for (Series part : parts) {
                sum += part.at(step);
            }
            return sum;
        }

        /** The value at the later step, unless a part peaks between the two and makes more of it. */
        long highest(int after, int upTo) {
            long highest = at(upTo);
            for (Series part : parts) {
                highest = Math.max(highest, at(part.stepOfPeak(after, upTo)));
            }
            return highest;
        }
    }

    private StateChart() {}

    public static boolean hasState(Recording recording) {
        return recording.nodes().stream().anyMatch(node -> node.state().isPresent());
    }

    /** Serialised bytes on the heap, and RocksDB's memtables and files if they have been measured. */
    public static List<Curve> bytes(Recording recording, @Nullable Series rocksDb, String whyNotMeasured) {
        return List.of(
                new Curve(
                        TEXTS.text("heap"),
                        Role.EVENT,
                        all(recording, StateLog::serialisedBytes),
                        StateChart::size,
                        ""),
                new Curve(
                        TEXTS.text("rocksDb"),
                        Role.UPDATE,
                        rocksDb == null ? List.of() : List.of(rocksDb),
                        StateChart::size,
                        whyNotMeasured));
    }

    /** Entries and timers, which are the same on every backend. */
    public static List<Curve> counts(Recording recording) {
        LongFunction<String> count = value -> TEXTS.text("count", value);
        return List.of(
                new Curve(TEXTS.text("entries"), Role.EVENT, all(recording, StateLog::entries), count, ""),
                new Curve(TEXTS.text("timers"), Role.WINDOW, all(recording, StateLog::timers), count, ""));
    }

    /** The part of the sheet that runs from the first step to the last. */
    public static Scale along(Recording recording, Sheet sheet) {
        double left = isLow(sheet) ? Math.rint(sheet.width() * 0.62) : sheet.em();
        return new Scale(0, Math.max(1, recording.pacing().length()), left, sheet.width() - sheet.em());
    }

    /** On a low sheet each caption stands beside its curve, and not above it. */
    private static boolean isLow(Sheet sheet) {
        return sheet.height() < sheet.em() * 5.8;
    }

    /** Draws the curves up to the moment, and faintly beyond it. {@code marked} are steps to point out. */
    public static List<Shape> draw(List<Curve> curves, Moment moment, List<Integer> marked, Sheet sheet) {
        Scale along = along(moment.recording(), sheet);
        double height = (sheet.height() - sheet.em() * 0.3) / curves.size();
        List<Shape> shapes = new ArrayList<>();
        for (int index = 0; index < curves.size() && height > sheet.em() * 0.9; index++) {
            double top = index * height;
            Rect panel = new Rect(
                    along.fromPixel(),
                    top + (isLow(sheet) ? 2 : sheet.em() * 1.5),
                    along.toPixel(),
                    Math.rint(top + height - 3));
            Curve curve = curves.get(index);
            long peak = drawPanel(curve, moment, along, panel, shapes);
            caption(curve, peak, moment, panel, sheet, shapes);
            for (int step : marked) {
                double x = Shape.crisp(along.pixel(moment.recording().pacing().positionOf(step)));
                shapes.add(Shape.line(
                        x,
                        panel.top(),
                        x,
                        panel.bottom(),
                        Role.WINDOW.ink().line(1).withDashes()));
            }
        }
        return shapes;
    }

    private static long drawPanel(Curve curve, Moment moment, Scale along, Rect panel, List<Shape> shapes) {
        Pacing pacing = moment.recording().pacing();
        int width = Math.max(1, (int) panel.width());
        int[] steps = IntStream.rangeClosed(0, width)
                .map(pixel -> pacing.stepAt((long) Math.ceil((double) pacing.length() * pixel / width)))
                .toArray();
        long[] values = IntStream.rangeClosed(0, width)
                .mapToLong(pixel -> curve.highest(steps[Math.max(0, pixel - 1)], steps[pixel]))
                .toArray();
        long peak = LongStream.of(values).max().orElse(0);
        Scale up = new Scale(0, Math.max(1, peak), panel.bottom(), panel.top() + 1);
        double now = Shape.crisp(along.pixel(moment.position()));
        double base = panel.bottom() + 0.5;
        shapes.add(Shape.line(
                panel.left(), base, panel.right(), base, Role.GRID.ink().line(1)));
        if (!curve.parts().isEmpty()) {
            List<Point> line = steps(values, panel.left(), up);
            List<Point> below = new ArrayList<>(line);
            below.add(new Point(panel.right(), panel.bottom()));
            below.add(new Point(panel.left(), panel.bottom()));
            shapes.add(new Shape.Outline(line, Role.MUTED.ink(0.3).line(1)));
            shapes.add(new Shape.Clipped(
                    new Rect(panel.left(), panel.top() - 2, now, panel.bottom() + 2),
                    List.of(
                            new Shape.Outline(below, curve.role().ink(0.14).fill()),
                            new Shape.Outline(line, curve.role().ink().line(1.8)))));
            shapes.add(Shape.line(
                    now, panel.top(), now, panel.bottom(), Role.TEXT.ink().line(1)));
        }
        return peak;
    }

    private static List<Point> steps(long[] values, double left, Scale up) {
        List<Point> points = new ArrayList<>(List.of(new Point(left, up.pixel(values[0]))));
        for (int pixel = 1; pixel < values.length; pixel++) {
            if (values[pixel] != values[pixel - 1] || pixel == values.length - 1) {
                points.add(new Point(left + pixel, up.pixel(values[pixel - 1])));
                points.add(new Point(left + pixel, up.pixel(values[pixel])));
            }
        }
        return points;
    }

    private static void caption(Curve curve, long peak, Moment moment, Rect panel, Sheet sheet, List<Shape> shapes) {
        double y = isLow(sheet) ? panel.centreY() : panel.top() - sheet.em() * 0.7;
        double right = isLow(sheet) ? panel.left() - sheet.em() * 0.6 : panel.right();
        Labels labels = new Labels();
        boolean measured = !curve.parts().isEmpty();
        String now = measured ? curve.spelling().apply(curve.at(moment.step())) : "";
        Shape.Text value = sheet.boldLabel(now, right, y, Shape.Anchor.END, curve.role());
        labels.place(value, sheet.bounds());
        double room = value.bounds().left() - sheet.em() * 1.5;
        String full = TEXTS.text("withPeak", curve.name(), curve.spelling().apply(peak));
        String name = sheet.small().fitted(measured && sheet.small().widthOf(full) <= room ? full : curve.name(), room);
        labels.place(sheet.label(name, sheet.em(), y, Shape.Anchor.START, Role.MUTED), sheet.bounds());
        if (!measured) {
            String why = sheet.small().fitted(curve.absence(), panel.width());
            labels.place(
                    sheet.label(why, panel.centreX(), panel.centreY(), Shape.Anchor.MIDDLE, Role.MUTED),
                    sheet.bounds());
        }
        shapes.addAll(labels.shapes());
    }

    private static List<Series> all(Recording recording, Function<StateLog, Series> measure) {
        return recording.nodes().stream()
                .flatMap(node -> node.state().stream())
                .map(measure)
                .toList();
    }

    private static String size(long bytes) {
        return ByteSizes.spell(bytes).text();
    }
}
