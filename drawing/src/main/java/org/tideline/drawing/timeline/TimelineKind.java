package org.tideline.drawing.timeline;

import java.util.Optional;
import org.tideline.drawing.shape.Sheet;
import org.tideline.engine.data.Row;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RowLog;

/** The two ways of drawing a run. */
public enum TimelineKind {
    /** Event time across and arrival time up. */
    TWO_CLOCKS,
    /** Event time across, and a lane for each key. */
    LANES;

    /** The one that shows most of this node: only lanes have timers, held rows, values and matches. */
    public static Optional<TimelineKind> suiting(NodeLog node) {
        return node.hasDeeds() ? Optional.of(LANES) : Optional.empty();
    }

    public Timeline draw(Sight sight, Sheet sheet) {
        return this == LANES ? new Lanes(sight, sheet).draw() : new TwoClocks(sight, sheet).draw();
    }

    /** Whether the times across are those of the replay clock, as they are in lanes that have no use for event time. */
    public boolean runsOnTheClock(Focus focus) {
        RowLog rows = focus.node().rows();
        return this == LANES
                && (focus.judge().isInProcessingTime()
                        || focus.judge().windows().areByCount()
                        || (focus.node().hasDeeds() && !focus.node().waitsForWatermark())
                        || (rows.size() > 0 && rows.get(0).time() == Row.NO_TIME));
    }
}
