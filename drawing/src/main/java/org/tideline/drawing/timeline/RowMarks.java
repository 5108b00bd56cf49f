package org.tideline.drawing.timeline;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.tideline.drawing.shape.Ink;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Point;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Style;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/** Draws a node's rows: numbered marks if they are few, plain ones if more, and density past a few thousand. */
final class RowMarks {
    static final int MOST_MARKS = 2500;

    private static final int MOST_SAMPLES = 60_000;
    private static final int MOST_LATE_MARKS = 600;
    private static final int MOST_NUMBERED = 120;
    private static final int LONGEST_FIGURE = 3;

    private final Plot plot;
    private final Sight sight;
    private final RowLog rows;
    private final IntToDoubleFunction xOf;
    private final IntToDoubleFunction yOf;
    private final int keyId;
    private final int arrived;
    private final double swell;

    /** The two functions give the pixels of the row at an index. Density is {@code swell} thicker each way. */
    RowMarks(Plot plot, IntToDoubleFunction xOf, IntToDoubleFunction yOf, double swell) {
        this.swell = swell;
        this.plot = plot;
        this.xOf = xOf;
        this.yOf = yOf;
        sight = plot.sight;
        rows = sight.node().rows();
        Object key = sight.key();
        keyId = key == null ? -1 : sight.node().steps().findKey(key).orElse(Integer.MAX_VALUE);
        arrived = rows.steps().countUpTo(sight.step());
    }

    /** Draws those among these rows whose event time is from {@code least} to {@code most}. */
    void draw(Range among, long least, long most, double largestRadius) {
        IntStream.Builder found = IntStream.builder();
        int stride = rows.times()
                .visitBetween(least, most, among, keyId < 0 ? MOST_SAMPLES : Integer.MAX_VALUE, index -> {
                    if (hasKey(index) && !isSecret(index)) {
                        found.add(index);
                    }
                });
        int[] shown = found.build().toArray();
        if (stride > 1 || shown.length > MOST_MARKS) {
            drawDensity(shown);
            IntPredicate inView = index -> index >= among.from()
                    && index < among.to()
                    && rows.times().get(index) >= least
                    && rows.times().get(index) <= most;
            drawLate(sight.judge().rows().lateUpdates(), Mark.LATE_UPDATE, among, inView);
            drawLate(sight.judge().rows().tooLate(), Mark.TOO_LATE, among, inView);
            if (sight.highlight().selection() instanceof RecordedRow selected) {
                selected.at(sight.node())
                        .filter(row -> inView.test(row.index()))
                        .ifPresent(row -> draw(row.index(), markOf(row.index()), plot.sheet.em() * 0.35, false));
            }
        } else {
            drawEach(shown, largestRadius);
        }
    }

    private void drawEach(int[] shown, double largestRadius) {
        double em = plot.sheet.em();
        // A number needs a large mark, and large marks need room.
        boolean numbered = shown.length <= Math.min(MOST_NUMBERED, plot.area.width() / em) && largestRadius >= em * 0.6;
        double numberedEms = plot.area.width() > em * 40 ? 0.72 : 0.58;
        double radius = Math.min(largestRadius, em * (numbered ? numberedEms : shown.length <= 250 ? 0.36 : 0.19));
        Map<Mark, List<Integer>> byMark = IntStream.of(shown).boxed().collect(Collectors.groupingBy(this::markOf));
        for (Mark mark :
                List.of(Mark.NOT_ARRIVED, Mark.DROPPED, Mark.IN_TIME, Mark.WAITING, Mark.LATE_UPDATE, Mark.TOO_LATE)) {
            boolean late = mark == Mark.LATE_UPDATE || mark == Mark.TOO_LATE;
            for (int index : byMark.getOrDefault(mark, List.of())) {
                draw(index, mark, late ? Math.max(radius, em * 0.38) : radius, numbered);
            }
        }
    }

    private void draw(int index, Mark mark, double radius, boolean numbered) {
        RecordedRow row = sight.survey().focus().judged(rows.get(index));
        double wanted = xOf.applyAsDouble(index);
        double x = plot.area.clampX(wanted);
        double y = yOf.applyAsDouble(index);
        Highlight highlight = sight.highlight();
        double opacity = highlight.dimsOthers() && !highlight.lights(row) ? 0.3 : 1;
        if (row.equals(highlight.selection())) {
            Style halo = Role.PAPER.ink(0.85).fill().outlined(mark.role().ink(), 1.5);
            double reach = radius * 1.35 + 4;
            plot.marks.add(new Shape.Disc(x, y, reach, halo));
            plot.labels.claim(Rect.around(x, y, reach));
        }
        plot.marks.add(mark.shape(x, y, radius, opacity));
        if (x != wanted) {
            pointOutwards(x, y, Math.signum(wanted - x), radius, mark.role());
        }
        if (numbered && mark != Mark.DROPPED) {
            number(
                    rows.get(index),
                    x,
                    y,
                    radius,
                    mark == Mark.NOT_ARRIVED || mark == Mark.WAITING ? Role.MUTED.ink(opacity) : Role.PAPER.ink());
        }
        plot.labels.claim(Rect.around(x, y, radius));
        plot.spot(Rect.around(x, y, Math.max(radius * 1.2, 5)), row);
    }

    private void number(RecordedRow row, double x, double y, double radius, Ink ink) {
        String figure = sight.wording().figure(row.values());
        if (!figure.isEmpty() && figure.length() <= LONGEST_FIGURE) {
            double size = radius * (figure.length() == LONGEST_FIGURE ? 0.88 : 1.17);
            plot.marks.add(new Shape.Text(figure, x, y, Shape.Anchor.MIDDLE, new Lettering(size, true), ink));
        }
    }

    /** A row whose time is out of view stands at the edge, with an arrowhead. */
    private void pointOutwards(double x, double y, double direction, double radius, Role role) {
        double base = x + direction * (radius + 1.5);
        List<Point> head =
                List.of(new Point(base, y - 3.5), new Point(base + direction * 4.5, y), new Point(base, y + 3.5));
        plot.marks.add(new Shape.Outline(head, role.ink().fill()));
    }

    private void drawDensity(int[] shown) {
        Density past = new Density(plot.area);
        Density future = new Density(plot.area);
        int stride = shown.length / MOST_SAMPLES + 1;
        for (int place = 0; place < shown.length; place += stride) {
            int index = shown[place];
            (index < arrived ? past : future).add(xOf.applyAsDouble(index), yOf.applyAsDouble(index));
        }
        plot.lines.addAll(future.shapes(Role.MUTED, 0.25, swell));
        drawBand(past.shapes(Role.EVENT, 0.8, swell));
    }

    private void drawBand(List<Shape.Box> cells) {
        plot.lines.addAll(cells);
        cells.forEach(cell -> plot.labels.avoid(cell.bounds()));
    }

    /** Late rows are the ones that people look for, so no sample of all rows may lose them. */
    private void drawLate(Column late, Mark mark, Range among, IntPredicate inView) {
        RowLog judged = sight.judge().rows();
        IntUnaryOperator countUpTo = step -> late.countUpTo(judged.steps().countUpTo(step) - 1L);
        int first = countUpTo.applyAsInt(rows.steps().getInt(among.from()) - 1);
        int end = countUpTo.applyAsInt(Math.min(sight.step(), rows.steps().getInt(among.to() - 1)));
        Density cells = new Density(plot.area);
        List<Integer> apart = new ArrayList<>();
        for (int place = first; place < end; place += (end - first) / (MOST_SAMPLES / 8) + 1) {
            judged.get(late.getInt(place)).at(sight.node()).ifPresent(row -> {
                int index = row.index();
                if (inView.test(index)
                        && hasKey(index)
                        && cells.add(xOf.applyAsDouble(index), yOf.applyAsDouble(index))) {
                    apart.add(index);
                }
            });
        }
        if (apart.size() > MOST_LATE_MARKS) {
            drawBand(cells.shapes(mark.role(), 1, swell));
        } else {
            apart.forEach(index -> draw(index, mark, plot.sheet.em() * (apart.size() > 60 ? 0.2 : 0.33), false));
        }
    }

    private boolean isSecret(int index) {
        return index >= arrived
                && sight.highlight().isSecretive()
                && rows.get(index).origin().isEmpty();
    }

    private boolean hasKey(int index) {
        return keyId < 0 || rows.keyIds().get(index) == keyId;
    }

    private Mark markOf(int index) {
        return index >= arrived
                ? Mark.NOT_ARRIVED
                : Mark.of(sight.survey().focus().judged(rows.get(index)), sight.step());
    }
}
