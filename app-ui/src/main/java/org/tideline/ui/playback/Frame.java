package org.tideline.ui.playback;

import org.jspecify.annotations.Nullable;
import org.tideline.drawing.timeline.Highlight;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.Recording;

/** What every view of the run shows. */
public record Frame(Moment moment, Focus focus, Highlight highlight) {
    public Recording recording() {
        return moment.recording();
    }

    public int step() {
        return moment.step();
    }

    /** The event, window or result that is lit in all of them. */
    public @Nullable Recorded selection() {
        return highlight.selection();
    }
}
