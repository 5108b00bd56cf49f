package org.tideline.simulator.recording;

import java.util.List;

/**
 * A place for the playhead. All that is shown is a function of it.
 *
 * @param step the last step that has been taken
 * @param clock the replay clock, which may have run on towards the next step
 */
public record Moment(Recording recording, int step, long clock) {
    public boolean isEnd() {
        return step == recording.steps().last();
    }

    /** See {@link Pacing}. */
    public long position() {
        return recording.pacing().positionOf(step, clock);
    }

    /** The same place in another run: its start, its end, or else the same time. */
    public Moment in(Recording other) {
        return Bookmark.of(this).in(other);
    }

    /** What each node that did anything in this step did, upstream ones first. */
    public List<NodeStep> happenings() {
        return recording.nodes().stream()
                .map(node -> new NodeStep(node, step))
                .filter(NodeStep::didAnything)
                .toList();
    }
}
