package org.tideline.drawing.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.data.Type;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Wording;

/** Bars that lie on their side, so that their names can be read: the longest ones, or of times the latest. */
final class Bars implements RowChart.Body {
    private static final Texts TEXTS = Texts.of(Bars.class);
    private static final double THINNEST_EMS = 1.25;
    private static final double THICKEST_EMS = 2.6;

    private final Legend legend;
    private final boolean inTimeOrder;
    private final List<@Nullable Object> names = new ArrayList<>();
    private final int[] barOf;

    Bars(SinkChart chart, Points points, Legend legend) {
        this.legend = legend;
        inTimeOrder = chart.x().type() == Type.Scalar.TIMESTAMP;
        Map<@Nullable Object, Integer> bars = new HashMap<>();
        barOf = points.places.stream()
                .mapToInt(place -> bars.computeIfAbsent(place.x(), name -> {
                    names.add(name);
                    return names.size() - 1;
                }))
                .toArray();
    }

    @Override
    public List<Shape> draw(double[] values, Moment moment, Sheet sheet, Rect room, List<String> notes) {
        double em = sheet.em();
        double[] totals = totals(values);
        int fitting = (int) (room.height() / (em * THINNEST_EMS));
        List<Integer> shown = chosen(totals, fitting);
        long standing =
                DoubleStream.of(totals).filter(total -> !Double.isNaN(total)).count();
        if (standing > shown.size()) {
            notes.add(TEXTS.text(inTimeOrder ? "note.latest" : "note.longest", shown.size(), standing));
        }
        if (legend.inAll() > legend.size()) {
            notes.add(TEXTS.text("note.grey", legend.inAll() - legend.size()));
        }
        Wording wording = moment.recording().wording();
        List<String> labels = shown.stream()
                .map(bar -> sheet.small().fitted(wording.value(names.get(bar)), room.width() * 0.4))
                .toList();
        double left = room.left()
                + labels.stream().mapToDouble(sheet.small()::widthOf).max().orElse(0)
                + em * 0.5;
        double[][] parts = parts(values, shown);
        double least = -longest(parts, -1);
        double most = longest(parts, 1);
        double figures = DoubleStream.concat(
                        DoubleStream.of(most), shown.stream().mapToDouble(bar -> totals[bar]))
                .map(total -> sheet.smallBold().widthOf(Amounts.spell(total)))
                .max()
                .orElseThrow();
        Scale across =
                new Scale(least, most > least ? most : 1, left, Math.max(left + 1, room.right() - figures - em * 0.4));
        double pitch = Math.min(em * THICKEST_EMS, room.height() / Math.max(1, Math.min(fitting, names.size())));

        List<Shape> shapes = new ArrayList<>();
        for (int row = 0; row < shown.size(); row++) {
            double y = room.top() + (row + 0.5) * pitch;
            double end = stack(parts[row], across, y, pitch * 0.37, shapes);
            String total = Amounts.spell(totals[shown.get(row)]);
            shapes.add(sheet.label(labels.get(row), left - em * 0.5, y, Shape.Anchor.END, Role.TEXT));
            shapes.add(sheet.boldLabel(total, end + em * 0.4, y, Shape.Anchor.START, Role.TEXT));
        }
        return shapes;
    }

    private List<Integer> chosen(double[] totals, int fitting) {
        Comparator<Integer> byTime = Comparator.comparingDouble(bar -> Points.position(names.get(bar)));
        Comparator<Integer> rank = inTimeOrder
                ? byTime
                : Comparator.<Integer>comparingDouble(bar -> Math.abs(totals[bar]))
                        .thenComparing(Comparator.reverseOrder());
        PriorityQueue<Integer> best = new PriorityQueue<>(rank);
        for (int bar = 0; bar < totals.length; bar++) {
            if (!Double.isNaN(totals[bar]) && (best.size() < fitting || rank.compare(bar, best.element()) > 0)) {
                best.add(bar);
                if (best.size() > fitting) {
                    best.remove();
                }
            }
        }
        return best.stream().sorted(inTimeOrder ? rank : rank.reversed()).toList();
    }

    /** For each bar that is shown, what each series gives to it. */
    private double[][] parts(double[] values, List<Integer> shown) {
        double[][] parts = new double[shown.size()][Legend.OTHERS + 1];
        int[] rowOf = new int[names.size()];
        Arrays.fill(rowOf, -1);
        IntStream.range(0, shown.size()).forEach(row -> rowOf[shown.get(row)] = row);
        for (int id = 0; id < values.length; id++) {
            if (rowOf[barOf[id]] >= 0 && !Double.isNaN(values[id])) {
                parts[rowOf[barOf[id]]][legend.seriesOf[id]] += values[id];
            }
        }
        return parts;
    }

    /** How far the bars reach from zero, to the right for 1 and to the left for -1. */
    private static double longest(double[][] parts, int side) {
        return Stream.of(parts)
                .mapToDouble(bar -> DoubleStream.of(bar)
                        .map(part -> Math.max(0, part * side))
                        .sum())
                .max()
                .orElse(0);
    }

    /** Gains go to the right of zero and losses to its left. Says where the bar ends on the right. */
    private static double stack(double[] parts, Scale across, double y, double half, List<Shape> shapes) {
        double[] reached = new double[2];
        for (int series = 0; series < parts.length; series++) {
            if (parts[series] != 0) {
                int side = parts[series] > 0 ? 1 : 0;
                double from = across.pixel(reached[side]);
                reached[side] += parts[series];
                double to = across.pixel(reached[side]);
                Rect bar = new Rect(Math.min(from, to), y - half, Math.max(from, to), y + half);
                shapes.add(new Shape.Box(
                        bar,
                        Math.min(2, bar.width() / 2),
                        Legend.colour(series).ink(0.9).fill()));
            }
        }
        return across.pixel(reached[1]);
    }

    private double[] totals(double[] values) {
        double[] totals = new double[names.size()];
        Arrays.fill(totals, Double.NaN);
        for (int id = 0; id < values.length; id++) {
            if (!Double.isNaN(values[id])) {
                totals[barOf[id]] = values[id] + (Double.isNaN(totals[barOf[id]]) ? 0 : totals[barOf[id]]);
            }
        }
        return totals;
    }
}
