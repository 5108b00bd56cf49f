package org.tideline.ui.playback;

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
