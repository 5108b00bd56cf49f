package org.tideline.drawing.export;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.tideline.drawing.shape.Lettering;
import org.tideline.drawing.shape.Paragraph;
import org.tideline.drawing.shape.Placing;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Moment;

/** A drawing under its title and the clock, above its narration and any notes on what is left out. */
record Slide(Subject subject, Drawing drawing, boolean narrated, List<Message> notes) {
    private static final Texts TEXTS = Texts.of(Slide.class);
    private static final double HEADER_EMS = 2.7;
    private static final int NARRATION_LINES = 2;

    static String clock(Moment moment) {
        return TEXTS.text("clock", moment.recording().wording().times().full(moment.clock()));
    }

    /** The canvas keeps its proportions, so it may not need all of the height. */
    Sheet trimmed(Sheet sheet) {
        Sheet body = body(sheet);
        return drawing.view() == View.CANVAS
                ? new Sheet(
                        sheet.width(),
                        Math.floor(
                                sheet.height() - body.height() + subject.graph().heightOn(body)),
                        sheet.em())
                : sheet;
    }

    List<Shape> draw(Moment moment, Sheet sheet) {
        double em = sheet.em();
        Sheet body = body(sheet);
        double top = Math.rint(em * HEADER_EMS);
        List<Shape> shapes =
                new ArrayList<>(new Placing(1, 0, top).apply(drawing.shapes().apply(moment, body)));
        Shape.Text clock = new Shape.Text(
                clock(moment),
                sheet.width() - em * 1.2,
                em * 1.4,
                Shape.Anchor.END,
                new Lettering(em, false),
                Role.MUTED.ink());
        Lettering heading = new Lettering(em * 1.15, true);
        String title =
                heading.fitted(drawing.title(), Math.max(em, clock.bounds().left() - 2 * em));
        shapes.add(new Shape.Text(title, em, em * 1.4, Shape.Anchor.START, heading, Role.TEXT.ink()));
        shapes.add(clock);
        if (narrated) {
            shapes.addAll(Paragraph.of(
                            Why.narrate(moment, subject.focus()),
                            new Lettering(em, false),
                            sheet.width() - 2 * em,
                            NARRATION_LINES)
                    .at(em, top + body.height() + em * 0.2, Role.TEXT.ink()));
        }
        Paragraph small = smallPrint(sheet);
        shapes.addAll(small.at(em, sheet.height() - small.height() - em * 0.4, Role.MUTED.ink()));
        return shapes;
    }

    private Sheet body(Sheet sheet) {
        double ems = HEADER_EMS + 0.5 + (narrated ? NARRATION_LINES * 1.45 : 0);
        return new Sheet(
                sheet.width(),
                Math.floor(sheet.height() - ems * sheet.em() - smallPrint(sheet).height()),
                sheet.em());
    }

    private Paragraph smallPrint(Sheet sheet) {
        String text = notes.stream().map(Message::text).collect(Collectors.joining(" "));
        return Paragraph.of(text, sheet.small(), sheet.width() - 2 * sheet.em(), 2);
    }
}
