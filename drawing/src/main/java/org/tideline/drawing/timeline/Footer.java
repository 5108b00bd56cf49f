package org.tideline.drawing.timeline;

import java.util.EnumSet;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Holding;
import org.tideline.simulator.recording.DeedLog;
import org.tideline.simulator.recording.NodeLog;

/** The axis along the bottom of a timeline, and the legend below it. */
final class Footer {
    private static final Texts TEXTS = Texts.of(Footer.class);

    private final Plot plot;
    private final Lettering lettering;
    private final double em;
    private final double legendY;
    private double legendX;

    Footer(Plot plot) {
        this.plot = plot;
        lettering = plot.sheet.small();
        em = plot.sheet.em();
        legendX = em * 1.6;
        legendY = plot.area.bottom() + em * 2.3;
    }

    void draw(String axisName) {
        Rect area = plot.area;
        TimeDisplay display = plot.sight.wording().times();
        Ticks ticks = Ticks.along(plot.across, display, em * (display.style() == TimeStyle.ELAPSED ? 6 : 8));
        for (long time : ticks.times()) {
            double x = Shape.crisp(plot.across.pixel(time));
            plot.ground.add(Shape.line(
                    x, area.top(), x, area.bottom(), Role.GRID.ink(0.55).line(1)));
            write(ticks.label(time), x, area.bottom() + em * 0.85, Shape.Anchor.MIDDLE);
        }
        double base = Shape.crisp(area.bottom());
        plot.ground.add(Shape.line(
                area.left(), base, area.right(), base, Role.GRID.ink().line(1)));
        write(TEXTS.text("axis.across", ticks.title(axisName)), area.right(), legendY, Shape.Anchor.END);
        // It waits to see which signs are drawn.
        plot.labelling.add(this::legend);
    }

    private void legend() {
        NodeLog judge = plot.sight.judge();
        for (Mark mark : marksOf(judge)) {
            entry(
                    TEXTS.text(mark == Mark.IN_TIME && !judge.hasWindows() ? "mark.arrived" : mark.key()),
                    x -> mark.shape(x, legendY, em * 0.42, 1));
        }
        plot.signs.forEach(sign -> entry(sign.title(), x -> sign.shape(x, legendY, em * 0.42)));
        if (!judge.hasDeeds() || judge.waitsForWatermark() || plot.signs.isEmpty()) {
            entry(
                    TEXTS.text("watermark"),
                    x -> Shape.line(
                            x - em * 0.6,
                            legendY,
                            x + em * 0.5,
                            legendY,
                            Role.WATERMARK.ink().line(2.5)));
        }
    }

    private static Set<Mark> marksOf(NodeLog judge) {
        Set<Mark> marks = EnumSet.of(Mark.IN_TIME, Mark.NOT_ARRIVED);
        DeedLog deeds = judge.deeds();
        if (judge.hasWindows()) {
            marks.add(Mark.LATE_UPDATE);
        }
        if (judge.hasWindows() || judge.rows().tooLate().size() > 0) {
            marks.add(Mark.TOO_LATE);
        }
        if (deeds.has(Holding.FOR_WATERMARK) || deeds.has(Holding.FOR_BATCH)) {
            marks.add(Mark.WAITING);
        }
        if (Stream.of(Drop.values()).anyMatch(deeds::has)) {
            marks.add(Mark.DROPPED);
        }
        return marks;
    }

    private void entry(String name, DoubleFunction<Shape> symbol) {
        if (write(name, legendX + em * 0.8, legendY, Shape.Anchor.START)) {
            plot.marks.add(symbol.apply(legendX));
            legendX += lettering.widthOf(name) + em * (plot.signs.size() > 2 ? 1.7 : 2.2);
        }
    }

    private boolean write(String text, double x, double y, Shape.Anchor anchor) {
        return plot.labels.place(new Shape.Text(text, x, y, anchor, lettering, Role.MUTED.ink()), plot.sheet.bounds());
    }
}
