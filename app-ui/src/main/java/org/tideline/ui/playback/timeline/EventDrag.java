package org.tideline.ui.playback.timeline;

import org.tideline.drawing.shape.Rect;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.timeline.Ticks;
import org.tideline.drawing.timeline.Timeline;
import org.tideline.engine.data.Row;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.RecordedRow;

/** One event being dragged. Its times snap to round values, and stay as they are along an axis that it hardly leaves. */
final class EventDrag {
    private static final double SNAP_PIXELS = 4;
    private static final double STICKY_PIXELS = 6;

    private final RecordedRow row;
    private final EventEdits.Move move;
    private final Timeline timeline;
    private final boolean acrossIsClock;
    private long time;
    private long arrival;

    EventDrag(RecordedRow row, EventEdits.Move move, Timeline timeline, boolean acrossIsClock) {
        this.row = row;
        this.move = move;
        this.timeline = timeline;
        this.acrossIsClock = acrossIsClock;
    }

    /** The round time nearest to a pixel. */
    static long snapped(Scale scale, double pixel) {
        long grain = grain(scale);
        return Math.round(scale.value(pixel) / grain) * grain;
    }

    static long grain(Scale scale) {
        return Ticks.roundAbove(scale.valuesPerPixel() * SNAP_PIXELS / 2);
    }

    /** The pointer is at this place, and this far from where the drag began. */
    void follow(double x, double y, double right, double down) {
        Rect plot = timeline.plot();
        Scale up = timeline.up();
        boolean sideways = Math.abs(right) >= STICKY_PIXELS;
        long across = snapped(timeline.across(), plot.clampX(x));
        time = sideways && !acrossIsClock && row.time() != Row.NO_TIME ? across : row.time();
        arrival = sideways && acrossIsClock ? across : row.arrival();
        if (up != null && Math.abs(down) >= STICKY_PIXELS) {
            arrival = snapped(up, plot.clampY(y));
        }
        move.to(time, arrival);
    }

    String caption(Moment moment) {
        return new Captions(moment).times(time, arrival);
    }
}
