package org.tideline.drawing.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.function.DoubleFunction;
import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Role;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.drawing.shape.Sheet;
import org.tideline.drawing.timeline.Mark;
import org.tideline.simulator.recording.Landmarks;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Pacing;
import org.tideline.simulator.recording.Recording;

/** The whole run as one line, with a mark above it for each firing and late row, and a post through it for each checkpoint. */
public final class ScrubberTrack {
    private final Moment moment;
    private final Pacing pacing;
    private final Sheet sheet;
    private final Scale along;
    private final NavigableSet<Double> taken = new TreeSet<>();
    private final List<Shape> shapes = new ArrayList<>();

    private ScrubberTrack(Moment moment, Sheet sheet) {
        this.moment = moment;
        this.sheet = sheet;
        pacing = moment.recording().pacing();
        along = along(moment.recording(), sheet);
    }

    /** From positions, as {@link Pacing} has them, to pixels. */
    public static Scale along(Recording recording, Sheet sheet) {
        double margin = sheet.em() * 1.5;
        return new Scale(0, Math.max(1, recording.pacing().length()), margin, sheet.width() - margin);
    }

    /** {@code matches} are the steps that meet a breakpoint's condition. */
    public static List<Shape> draw(Moment moment, NodeLog node, Landmarks matches, Sheet sheet) {
        ScrubberTrack track = new ScrubberTrack(moment, sheet);
        double em = sheet.em();
        double y = em * 0.62;
        track.mark(Landmarks.tooLate(node), x -> Mark.TOO_LATE.shape(x, y, em * 0.28, 1));
        track.mark(Landmarks.lateUpdates(node), x -> Mark.LATE_UPDATE.shape(x, y, em * 0.28, 1));
        track.mark(matches, x -> Mark.IN_TIME.shape(x, y, em * 0.25, 1));
        track.mark(Landmarks.firings(node), x -> bar(x, y, em));
        track.taken.clear();
        track.mark(Landmarks.checkpoints(moment.recording().steps()), x -> post(x, em));
        track.drawLine();
        return track.shapes;
    }

    /** With no marks, which would tell what is to come. */
    public static List<Shape> drawBare(Moment moment, Sheet sheet) {
        ScrubberTrack track = new ScrubberTrack(moment, sheet);
        track.drawLine();
        return track.shapes;
    }

    /** Where marks would overlap, the one made first stays. */
    private void mark(Landmarks landmarks, DoubleFunction<Shape> shape) {
        OptionalInt next = landmarks.after(-1);
        while (next.isPresent()) {
            double x = along.pixel(pacing.positionOf(next.getAsInt()));
            double room = sheet.em() * 0.55;
            if (taken.subSet(x - room, x + room).isEmpty()) {
                taken.add(x);
                shapes.add(shape.apply(Math.rint(x)));
            }
            int lastCovered = pacing.stepAt((long) along.value(x + sheet.em() * 0.6));
            next = landmarks.after(Math.max(next.getAsInt(), lastCovered));
        }
    }

    private void drawLine() {
        double em = sheet.em();
        double y = Math.rint(em * 1.65);
        double half = Math.rint(em * 0.2);
        double now = along.pixel(moment.position());
        shapes.add(new Shape.Box(
                new Rect(along.fromPixel(), y - half, along.toPixel(), y + half),
                half,
                Role.GRID.ink().fill()));
        shapes.add(new Shape.Box(
                new Rect(along.fromPixel(), y - half, now, y + half),
                half,
                Role.EVENT.ink().fill()));
        shapes.add(new Shape.Disc(now, y, em * 0.6, Role.PAPER.ink().fill().outlined(Role.EVENT.ink(), 2.2)));
    }

    private static Shape post(double x, double em) {
        return new Shape.Box(
                new Rect(x - 1.5, em * 1.1, x + 1.5, em * 2.25),
                1,
                Role.GREEN.ink().fill());
    }

    private static Shape bar(double x, double y, double em) {
        return new Shape.Box(
                new Rect(x - 1, y - em * 0.27, x + 1, y + em * 0.27),
                0,
                Role.WINDOW.ink().fill());
    }
}
