package org.tideline.drawing.timeline;

import org.tideline.drawing.shape.Rect;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.Act;
import org.tideline.simulator.recording.Deed;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedRow;

/** Where in Lanes a row, a deed and the room for a lane's strands are. */
final class LaneGrid {
    private static final double THICKEST_LANE_EMS = 8;

    final LaneKeys keys;
    final boolean onTheClock;
    final double laneHeight;

    private final Plot plot;
    private final NodeLog node;

    LaneGrid(Plot plot, LaneKeys keys, boolean onTheClock) {
        this.plot = plot;
        this.keys = keys;
        this.onTheClock = onTheClock;
        node = plot.sight.node();
        double thickest = plot.sheet.em() * THICKEST_LANE_EMS * (node.hasDeeds() ? 2 : 1);
        laneHeight = Math.min(thickest, plot.area.height() / keys.count());
    }

    Rect bounds(int lane) {
        double top = plot.area.centreY() + (lane - keys.count() / 2.0) * laneHeight;
        return new Rect(plot.area.left(), top, plot.area.right(), top + laneHeight);
    }

    /** The part of a lane that its rows leave free. Two inputs' lanes have their rows facing each other. */
    Rect room(int lane) {
        Rect all = bounds(lane);
        double taken = markInset() + markRadius() + 2;
        return keys.areInputs() && lane == 1
                ? new Rect(all.left(), all.top() + taken, all.right(), all.bottom() - 2)
                : new Rect(all.left(), all.top() + 2, all.right(), all.bottom() - taken);
    }

    double markRadius() {
        return node.hasDeeds() ? Math.min(laneHeight * 0.2, plot.sheet.em() * 0.72) : laneHeight * 0.22;
    }

    double x(RecordedRow row) {
        return plot.across.pixel(onTheClock ? row.arrival() : row.time());
    }

    double y(RecordedRow row) {
        int lane = keys.laneOf(row);
        Rect bounds = bounds(lane);
        if (!node.hasDeeds()) {
            // In a thin lane the marks sit low, to leave room for the results.
            return bounds.top() + laneHeight * (laneHeight < plot.sheet.em() * 3.6 ? 0.72 : 0.5);
        }
        if (node.hasWindows()) {
            return bounds.top() + laneHeight * (row.input() == 0 ? 0.3 : 0.74);
        }
        if (row.input() == 0) {
            return bounds.bottom() - markInset();
        }
        return keys.areInputs() ? bounds.top() + markInset() : room(lane).centreY();
    }

    /** In event time, a deed stands at the row or the timer that caused it, or else at the watermark. */
    double x(Deed deed) {
        if (onTheClock) {
            return plot.across.pixel(deed.clock());
        }
        Deed cause = deed.cause().orElse(deed);
        if (cause.is(Act.TIMER_FIRED, TimerKind.EVENT_TIME)) {
            return plot.across.pixel(cause.time());
        }
        return cause.row()
                .map(this::x)
                .orElseGet(() -> plot.across.pixel(node.watermark().at(deed.step())));
    }

    /** Where a timer is due. In event time, one on the clock is as far from its setting as it has to wait. */
    double due(Deed timer) {
        return onTheClock || timer.detail() == TimerKind.EVENT_TIME
                ? plot.across.pixel(timer.time())
                : x(timer) + (timer.time() - timer.clock()) / plot.across.valuesPerPixel();
    }

    private double markInset() {
        return keys.areInputs() ? Math.max(markRadius() + 2, laneHeight * 0.2) : markRadius() + 3;
    }
}
