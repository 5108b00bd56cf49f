package org.tideline.drawing.tuning;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Durations;
import org.tideline.engine.time.TimeDisplay;
import org.tideline.simulator.inspect.Inspection;
import org.tideline.simulator.inspect.InspectionText;

/** An inspection as lists of bars, side by side: events by lag, lag by percentile, and the busiest keys. */
public record DisorderChart(Inspection found, TimeDisplay times) {
    private static final Texts TEXTS = Texts.of(DisorderChart.class);

    private record Bar(String label, long amount, String figure, Role role) {}

    private record Panel(String title, List<Bar> bars) {}

    public List<Shape> draw(Sheet sheet) {
        List<Shape> shapes = new ArrayList<>();
        double em = sheet.em();
        double middle = sheet.width() * 0.54;
        Rect right = new Rect(middle + em, 0, sheet.width() - em, sheet.height());
        draw(histogram(), new Rect(em, 0, middle - em, sheet.height()), sheet, shapes);
        draw(percentiles(), new Rect(right.left(), 0, right.right(), right.centreY()), sheet, shapes);
        if (found.keys() != null) {
            draw(
                    keys(found.keys()),
                    new Rect(right.left(), right.centreY(), right.right(), right.bottom()),
                    sheet,
                    shapes);
        }
        return shapes;
    }

    private Panel histogram() {
        return new Panel(
                TEXTS.text("histogram"),
                found.lagHistogram().stream()
                        .map(bucket -> new Bar(
                                InspectionText.nameOf(bucket).text(),
                                bucket.rows(),
                                TEXTS.text("count", bucket.rows()),
                                bucket.upToMillis() == 0 ? Role.EVENT : Role.UPDATE))
                        .toList());
    }

    private Panel percentiles() {
        return new Panel(
                TEXTS.text("percentiles"),
                found.lagPercentiles().stream()
                        .map(each -> new Bar(
                                TEXTS.text("percent", each.percent()),
                                each.lagMillis(),
                                Durations.spell(each.lagMillis()).text(),
                                Role.WATERMARK))
                        .toList());
    }

    private Panel keys(Inspection.KeySpread keys) {
        return new Panel(
                TEXTS.text("keys"),
                keys.busiest().stream()
                        .map(key -> new Bar(
                                times.value(key.key()), key.rows(), TEXTS.text("count", key.rows()), Role.WINDOW))
                        .toList());
    }

    /** Bars for which there is no room are left out, from the end. */
    private static void draw(Panel panel, Rect room, Sheet sheet, List<Shape> shapes) {
        Lettering small = sheet.small();
        double pitch = Math.max(
                small.size() * 1.15,
                Math.min(sheet.em() * 2, room.height() / (panel.bars().size() + 1.4)));
        shapes.add(sheet.boldLabel(
                sheet.smallBold().fitted(panel.title(), room.width()),
                room.left(),
                room.top() + pitch * 0.6,
                Shape.Anchor.START,
                Role.TEXT));
        double labels = Math.min(room.width() * 0.4, widest(panel, Bar::label, small));
        double start = room.left() + labels + sheet.em() * 0.5;
        double longest = Math.max(0, room.right() - widest(panel, Bar::figure, small) - sheet.em() * 0.4 - start);
        long most =
                Math.max(1, panel.bars().stream().mapToLong(Bar::amount).max().orElse(0));
        for (int index = 0; index < panel.bars().size() && (index + 2) * pitch <= room.height(); index++) {
            Bar bar = panel.bars().get(index);
            double y = room.top() + pitch * (index + 1.65);
            double end = start + (bar.amount() == 0 ? 0 : Math.max(1.5, longest * bar.amount() / most));
            shapes.add(sheet.label(small.fitted(bar.label(), labels), room.left(), y, Shape.Anchor.START, Role.MUTED));
            shapes.add(new Shape.Box(
                    new Rect(start, y - pitch * 0.32, end, y + pitch * 0.32),
                    2,
                    bar.role().ink().fill()));
            shapes.add(sheet.label(bar.figure(), end + sheet.em() * 0.4, y, Shape.Anchor.START, Role.TEXT));
        }
    }

    private static double widest(Panel panel, Function<Bar, String> text, Lettering lettering) {
        return panel.bars().stream()
                .map(text)
                .mapToDouble(lettering::widthOf)
                .max()
                .orElse(0);
    }
}
