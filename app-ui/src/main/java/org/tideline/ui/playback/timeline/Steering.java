package org.tideline.ui.playback.timeline;

import javafx.beans.value.ObservableValue;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.timeline.Span;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.drawing.timeline.Viewport;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;

/** Zooms and pans a timeline. */
record Steering(Playback playback, Camera camera, TimelineView view, ObservableValue<TimelineKind> kind) {
    /** Shows more (above 1) or less, around a pixel. */
    void zoom(double factor, double x, double y, boolean onlyAcross) {
        steer((frame, timeline, shown) -> {
            Scale up = timeline.up();
            if (up == null) {
                double share = (x - timeline.plot().left()) / timeline.plot().width();
                return new Viewport(scaled(shown.times(), factor, share), scaled(shown.arrivals(), factor, share));
            }
            return new Viewport(
                    shown.times().scaled(factor, timeline.across().value(x)),
                    onlyAcross ? shown.arrivals() : shown.arrivals().scaled(factor, up.value(y)));
        });
    }

    /** Around the playhead. */
    void zoom(double factor) {
        steer((frame, timeline, shown) -> {
            double share = (frame.moment().clock() - shown.arrivals().from())
                    / shown.arrivals().length();
            double within = Math.max(0, Math.min(1, share));
            return new Viewport(scaled(shown.times(), factor, within), scaled(shown.arrivals(), factor, within));
        });
    }

    /** Moves the picture by this many pixels. */
    void pan(double right, double down) {
        steer((frame, timeline, shown) -> {
            Scale up = timeline.up();
            double share = -right / timeline.plot().width();
            return new Viewport(
                    shown.times().shifted(share * shown.times().length()),
                    shown.arrivals()
                            .shifted(up == null ? share * shown.arrivals().length() : down * up.valuesPerPixel()));
        });
    }

    /** Shows the whole run, or else goes back to the usual view. */
    void toggleWhole() {
        Frame frame = playback.frameProperty().get();
        if (frame != null) {
            Viewport whole = camera.survey(frame).whole();
            boolean usualIsWhole =
                    camera.survey(frame).around(frame.moment().clock()).equals(whole);
            camera.choose(usualIsWhole || camera.viewport(frame).equals(whole) ? null : whole);
        }
    }

    private void steer(Change change) {
        Frame frame = playback.frameProperty().get();
        Timeline timeline = view.drawnProperty().get();
        if (frame != null && timeline != null) {
            camera.choose(change.of(frame, timeline, camera.viewport(frame)));
        }
    }

    private static Span scaled(Span span, double factor, double share) {
        return span.scaled(factor, span.from() + share * span.length());
    }

    private interface Change {
        Viewport of(Frame frame, Timeline timeline, Viewport shown);
    }
}
