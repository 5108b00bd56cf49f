package org.tideline.ui.lesson;

import java.util.function.Consumer;
import org.tideline.drawing.timeline.TimelineKind;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.Problem;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.lesson.Step;
import org.tideline.simulator.lesson.StepRun;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.document.Document;
import org.tideline.ui.inspector.Inspector;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;
import org.tideline.ui.playback.RunView;
import org.tideline.ui.state.StateView;

/** The parts of the window that a step arranges. */
public record Scenery(Playback playback, RunPane runPane, Inspector inspector) {
    private static final Texts TEXTS = Texts.of(Scenery.class);

    public Document document() {
        return playback.document();
    }

    /** Selects the step's node, and shows its view and its place for the playhead. */
    public void arrange(StepRun run) {
        Step step = run.step();
        if (document().pipeline().node(step.node()).isPresent()) {
            document().selectedNodeProperty().set(step.node());
        }
        runPane.timeline().showKind(step.view().equals(Step.LANES) ? TimelineKind.LANES : TimelineKind.TWO_CLOCKS);
        runPane.showView(step.view());
        runPane.tabs().show(step.tab());
        inspector.wantedProperty().set(step.goal().isPresent());
        seek(run.moment());
    }

    /** The view on screen, as a step names it. */
    public String view() {
        RunView roomy = runPane.timeline().shownView();
        if (roomy != null) {
            return roomy.id().equals(StateView.ID) ? runPane.state().pageName() : roomy.id();
        }
        return runPane.timeline().kind() == TimelineKind.LANES ? Step.LANES : Step.TWO_CLOCKS;
    }

    /** Goes to the same place in the run of what is on the canvas, as soon as there is one. */
    public void seek(Moment moment) {
        Consumer<Recording> seek = recording -> playback.playhead().seek(moment.in(recording));
        Recording shown = playback.playhead().moment().recording();
        if (shown.plan().pipeline().equals(document().pipeline())) {
            seek.accept(shown);
        } else {
            playback.onceRun(seek);
        }
    }

    /** Takes the focus to the field of a {@code node.property}. */
    void leadTo(String change) {
        Port target = Port.parse(change);
        boolean ofNode = document().pipeline().node(target.node()).isPresent();
        document().selectedNodeProperty().set(ofNode ? target.node() : null);
        inspector.lead(new Problem(ofNode ? target.node() : null, target.name(), TEXTS.message("goal"), false));
    }
}
