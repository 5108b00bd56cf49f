package org.tideline.drawing.timeline;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Steps;
import org.tideline.simulator.recording.Wording;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;

/**
 * What a timeline is to show.
 *
 * @param key the only key (at a source, partition) to show, or null for all
 * @param differing the windows whose result is not the same as in another run
 */
public record Sight(
        Moment moment,
        Survey survey,
        Viewport viewport,
        @Nullable Object key,
        Highlight highlight,
        Predicate<RecordedWindow> differing) {

    /** The usual view of this moment, with nothing picked out. */
    public static Sight of(Moment moment, Focus focus) {
        Survey survey = new Survey(focus);
        return new Sight(moment, survey, survey.around(moment.clock()), null, Highlight.NONE, window -> false);
    }

    /** The same with all of the run in view, and only this key if there is one. */
    public Sight whole(@Nullable Object onlyKey) {
        return new Sight(moment, survey, survey.whole(), onlyKey, highlight, differing);
    }

    public Sight at(Moment other) {
        return new Sight(other, survey, viewport, key, highlight, differing);
    }

    NodeLog node() {
        return survey.focus().node();
    }

    NodeLog judge() {
        return survey.focus().judge();
    }

    int step() {
        return moment.step();
    }

    Wording wording() {
        return moment.recording().wording();
    }

    long clockOf(int step) {
        return node().steps().clock(step);
    }

    /** When something that ends in this step ends in the picture: then, or now if that is still to come. */
    long clockUpToNow(int step) {
        return step <= step() ? clockOf(step) : moment.clock();
    }

    /** The steps whose time on the clock is within this span. */
    Range stepsWithin(Span clock) {
        Steps steps = node().steps();
        return new Range(steps.countUpTo((long) Math.ceil(clock.from()) - 1), steps.countUpTo((long) clock.to()));
    }

    /** The node's rows that arrive within this span. */
    Range rowsWithin(Span clock) {
        Range steps = stepsWithin(clock);
        Column rows = node().rows().steps();
        return new Range(rows.countUpTo(steps.from() - 1L), rows.countUpTo(steps.to() - 1L));
    }

    /** A source's partitions say nothing about the keys of windows. */
    boolean filtersWindows() {
        return key != null && !node().isSource();
    }

    boolean shows(RecordedWindow window) {
        return !filtersWindows() || window.key().equals(key);
    }
}
