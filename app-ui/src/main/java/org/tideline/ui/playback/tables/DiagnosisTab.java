package org.tideline.ui.playback.tables;

import java.util.List;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.explain.Explanation;
import org.tideline.simulator.explain.Why;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.Recorded;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RecordedWindow;
import org.tideline.simulator.recording.Recording;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.work.Latest;

/** The classic traps that the run fell into, each with its fix. */
final class DiagnosisTab extends Tab implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(DiagnosisTab.class);
    private static final long PAUSE_AFTER_EDIT_MILLIS = 200;

    private final Playback playback;
    private final VBox findings = Parts.styled(new VBox(), "findings");
    private final Latest examining = new Latest("diagnosis");
    private Runnable tune = () -> {};

    DiagnosisTab(Playback playback) {
        this.playback = playback;
        ScrollPane scroll = new ScrollPane(findings);
        scroll.setFitToWidth(true);
        setId("diagnosis-tab");
        setContent(scroll);
        say("");
        playback.preview().recordingProperty().subscribe(this::examine);
        playback.playhead()
                .heldProperty()
                .subscribe((before, now) ->
                        examine(playback.preview().recordingProperty().get()));
    }

    void setOnTune(Runnable tune) {
        this.tune = tune;
    }

    @Override
    public void close() {
        examining.close();
    }

    private void examine(Recording recording) {
        if (playback.playhead().heldProperty().get()) {
            examining.cancel();
            say(TEXTS.text("diagnosis.held"));
        } else if (recording.nodes().isEmpty()) {
            examining.cancel();
            say("");
        } else {
            findings.setDisable(true);
            examining.run(
                    PAUSE_AFTER_EDIT_MILLIS,
                    () -> Why.diagnose(recording),
                    found -> show(found, recording),
                    fault -> say(fault.getMessage()));
        }
    }

    private void show(List<Explanation> found, Recording recording) {
        int late = recording.nodes().stream()
                .mapToInt(node -> node.rows().tooLate().size())
                .sum();
        say(late == 0 ? TEXTS.text("diagnosis.clean") : TEXTS.text("diagnosis.onlyLate", late));
        if (!found.isEmpty()) {
            setText(TEXTS.text("tab.diagnosis", found.size()));
            getStyleClass().add("found");
            findings.getChildren().setAll(found.stream().map(this::finding).toList());
        } else if (late > 0) {
            findings.getChildren().add(Parts.styled(new FlowPane(tuneLink()), "fixes"));
        }
    }

    private void say(String text) {
        setText(TEXTS.text("tab.diagnosis", "").strip());
        getStyleClass().remove("found");
        findings.setDisable(false);
        findings.getChildren().setAll(Parts.paragraph(text, "muted"));
    }

    private VBox finding(Explanation finding) {
        FlowPane links = Parts.styled(new FlowPane(), "fixes");
        finding.fixes()
                .forEach(fix -> links.getChildren()
                        .add(Parts.link(
                                fix.label().text(), () -> playback.document().edit(fix.change()))));
        if (!finding.related().isEmpty()
                && finding.related().get(0) instanceof RecordedRow row
                && row.fate() == Fate.TOO_LATE) {
            links.getChildren().add(tuneLink());
        }
        if (!finding.related().isEmpty() || !finding.path().isEmpty()) {
            links.getChildren().add(Parts.link(TEXTS.text("diagnosis.show"), () -> pointOut(finding)));
        }
        return new VBox(Parts.paragraph(finding.title().text(), "heading"), Parts.paragraph(finding.text()), links);
    }

    private Hyperlink tuneLink() {
        return Parts.link(TEXTS.text("diagnosis.tune"), () -> tune.run());
    }

    private void pointOut(Explanation finding) {
        if (finding.related().isEmpty()) {
            playback.document().selectedNodeProperty().set(finding.path().get(0));
            return;
        }
        Recorded thing = finding.related().get(0);
        Moment now = playback.playhead().moment();
        playback.document().selectedNodeProperty().set(thing.node().id());
        playback.playhead()
                .seek(
                        thing instanceof RecordedWindow
                                ? now.recording().end()
                                : now.recording().after(thing.step()));
        playback.select(thing);
    }
}
