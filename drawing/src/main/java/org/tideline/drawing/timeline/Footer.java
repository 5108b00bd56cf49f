package org.tideline.drawing.timeline;

import java.util.List;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.engine.time.TimeStyle;

/** The axis along the bottom of a timeline, and the legend below it. */
final class Footer {
    private static final Texts TEXTS = Texts.of(Footer.class);

    private final Plot plot;
    private final Lettering lettering;
    private final double em;
    private final double legendY;

    Footer(Plot plot) {
        this.plot = plot;
        lettering = plot.sheet.small();
        em = plot.sheet.em();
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
        legend();
    }

    private void legend() {
        double x = em * 1.6;
        boolean judged = plot.sight.judge().hasWindows();
        for (Mark mark : judged ? List.of(Mark.values()) : List.of(Mark.IN_TIME, Mark.NOT_ARRIVED)) {
            String name = TEXTS.text(mark == Mark.IN_TIME && !judged ? "mark.arrived" : mark.key());
            if (!write(name, x + em * 0.8, legendY, Shape.Anchor.START)) {
                return;
            }
            plot.marks.add(mark.shape(x, legendY, em * 0.42, 1));
            x += lettering.widthOf(name) + em * 2.2;
        }
        if (write(TEXTS.text("watermark"), x + em * 1.1, legendY, Shape.Anchor.START)) {
            plot.marks.add(Shape.line(
                    x - em * 0.5,
                    legendY,
                    x + em * 0.7,
                    legendY,
                    Role.WATERMARK.ink().line(2.5)));
        }
    }

    private boolean write(String text, double x, double y, Shape.Anchor anchor) {
        return plot.labels.place(new Shape.Text(text, x, y, anchor, lettering, Role.MUTED.ink()), plot.sheet.bounds());
    }
}
