package org.tideline.ui.tuning;

import java.util.Optional;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;

/** Leads from a line of a source to its event on the timeline, where the window says what became of it and why. */
record EventLead(Playback playback, RunPane pane, Notices notices) {
    private static final Texts TEXTS = Texts.of(EventLead.class);

    /** As the node that judged it received it; empty if the recording ends before it. */
    Optional<RecordedRow> rowOn(String source, long line) {
        Recording run = playback.playhead().moment().recording();
        return run.node(source)
                .flatMap(node -> node.eventOnLine(line))
                .flatMap(event -> Focus.in(run, source).map(focus -> focus.judged(event.row())));
    }

    void follow(String source, long line) {
        rowOn(source, line)
                .ifPresentOrElse(this::show, () -> notices.show(TEXTS.text("notRecorded", Long.toString(line))));
    }

    private void show(RecordedRow row) {
        pane.showView(null);
        playback.document().selectedNodeProperty().set(row.node().planned().owner());
        playback.playhead().seek(playback.playhead().moment().recording().after(row.step()));
        playback.select(row);
    }
}
