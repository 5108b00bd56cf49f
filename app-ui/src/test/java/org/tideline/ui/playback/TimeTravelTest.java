package org.tideline.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.function.IntFunction;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tideline.drawing.chart.ScrubberTrack;
import org.tideline.drawing.chart.StateChart;
import org.tideline.drawing.shape.Scale;
import org.tideline.drawing.shape.Shape;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.simulator.recording.Crossing;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.Moment;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.ui.playback.paint.Picture;
import org.tideline.ui.playback.timeline.TimelineView;

class TimeTravelTest extends RunPaneRig {
    @Test
    void playsToTheEndWithResultsTheLateRowAndBothBackendsMeasured() {
        assertThat(lines("#results-table")).isEmpty();
        clickOn(".speed").clickOn("100×").clickOn(".transport-button.play");
        await(() -> playback.playhead().moment().isEnd()
                && !playback.playhead().playingProperty().get());
        assertThat(lines("#results-table"))
                .hasSize(13)
                .contains("13 s|ann|[0 s, 10 s)|9|on time", "14.5 s|ann|[0 s, 10 s)|16|late update");
        clickOn("#late-tab");
        assertThat(lines("#late-table")).containsExactly("27 s|5.5 s|23.999 s|bob|9");
        StatePane state = lookup("#state").query();
        await(() -> !state.curves().get(1).parts().isEmpty());
        List<StateChart.Curve> curves = onUi(state::curves);
        assertThat(curves.get(0).at(7)).isPositive();
        assertThat(curves.get(0).at(21)).isZero();
        assertThat(curves.get(1).at(21)).isGreaterThan(curves.get(1).at(0));
        clickOn(".transport-button.restart");
        assertThat(lines("#late-table")).isEmpty();
    }

    @Test
    void aClickerStepsEvenFromATableAndIsNarrated() {
        seek(8);
        clickOn("#results-table").type(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN, KeyCode.PAGE_UP);
        assertThat(moment().step()).isEqualTo(9);
        assertThat(lookup("#narration").queryLabeled().getText()).contains("ann", "7.5 s");
        clickOn(".transport-button.step-forward");
        assertThat(onUi(() -> playback.trafficProperty().get()).get(0))
                .isEqualTo(new Crossing(Port.parse("clicks"), "by-user", 1, "5", OptionalLong.of(13_999), 0));
        assertThat(onUi(() -> playback.rowsOn(Port.parse("per-10s")))).hasSize(4);
    }

    @Test
    void theScrubberMovesBothWaysAndLandsOnItsMarks() {
        Picture track = lookup("#scrubber").query();
        Scale along =
                onUi(() -> ScrubberTrack.along(playback.playhead().moment().recording(), track.sheet()));
        IntFunction<Point2D> at = step ->
                track.localToScreen(along.pixel(moment().recording().pacing().positionOf(step)), 20);
        clickOn(at.apply(LATE_LINE).subtract(2, 0));
        assertThat(moment()).isEqualTo(moment().recording().after(LATE_LINE));
        dragBetween(at.apply(LATE_LINE), at.apply(4).add(5, 0));
        assertThat(moment().step()).isEqualTo(4);
        assertThat(onUi(() -> playback.statusProperty().get().get("per-10s").watermark()))
                .isEqualTo(3999);
    }

    @Test
    void jumpsToFiringsAndLateRows() {
        clickOn(".jump-forward");
        assertThat(moment().clock()).isEqualTo(13_000);
        clickOn(".stops").clickOn("#jump-late_row").type(KeyCode.ESCAPE);
        clickOn(".jump-forward").clickOn(".jump-forward");
        assertThat(moment().clock()).isEqualTo(27_000);
        assertThat(lookup(".jump-forward").query().isDisabled()).isTrue();
        clickOn(".jump-back");
        assertThat(moment().clock()).isEqualTo(14_500);
    }

    @Test
    void playingPausesAtBreakpoints() {
        interact(() -> playback.playhead().chooseSpeed(1000));
        clickOn(".stops").clickOn("#break-late_row").clickOn("#stop-condition");
        interact(() -> lookup("#stop-condition").queryTextInputControl().setText("amount = 8"));
        await(() -> playback.stops().matchesProperty().get().count() == 1);
        interact(lookup(".stops").queryAs(MenuButton.class)::hide);
        for (long clock : List.of(14_500L, 19_500L, 27_000L, 38_000L)) {
            clickOn(".transport-button.play");
            await(() -> !playback.playhead().playingProperty().get());
            assertThat(moment().clock()).isEqualTo(clock);
        }
    }

    @Test
    void seekingFromAnywhereShowsWhatPlayingShows() {
        Map<Moment, List<Object>> played = new LinkedHashMap<>();
        while (!moment().isEnd()) {
            interact(() -> playback.playhead().play(1_700_000_000L));
            played.put(moment(), seen());
        }
        List<Moment> moments = new ArrayList<>(played.keySet());
        Collections.shuffle(moments, new Random(7));
        assertThat(moments).hasSizeGreaterThan(15);
        for (Moment moment : moments) {
            interact(() -> playback.playhead().seek(moment));
            assertThat(seen()).as("at %d", moment.clock()).isEqualTo(played.get(moment));
        }
    }

    @Test
    void anEditKeepsThePlayheadAndAMoveDoesNotRunAgain() {
        seek(LATE_LINE);
        NodeLog ran = window();
        interact(() -> document.edit(pipeline ->
                pipeline.withNode("per-10s", node -> node.withLabel("Totals").withPosition(null))));
        await(() -> shows("Timeline of “Totals”"));
        assertThat(window()).isSameAs(ran);
        interact(() -> document.edit(
                pipeline -> pipeline.withNode("clicks", node -> node.withProperty("watermark.delay", "20s"))));
        settle();
        assertThat(moment().clock()).isEqualTo(27_000);
        assertThat(event(LATE_LINE).fate()).isEqualTo(Fate.IN_TIME);
    }

    @Test
    void thePlayheadOutlastsAMistypedSetting() {
        seek(LATE_LINE);
        interact(() -> document.edit(
                pipeline -> pipeline.withNode("clicks", node -> node.withProperty("watermark.delay", "2x"))));
        await(() -> shows("No source can run yet"));
        interact(document::undo);
        settle();
        assertThat(moment().step()).isEqualTo(LATE_LINE);
    }

    @Test
    void aFailedRunSaysWhyAndShowsWhatCameBefore() {
        interact(() -> document.edit(pipeline ->
                pipeline.withNode("per-10s", node -> node.withProperty("aggregates.total", "SUM(9 / (amount - 7))"))));
        await(() -> shows("The run ends early"));
        clickOn(".transport-button.to-end");
        assertThat(lines("#results-table")).hasSize(3);
        assertThat(onUi(() -> playback.failureProperty().get().node())).isEqualTo("per-10s");
    }

    @Test
    void aSourceThatRevisesItselfIsRunAgain(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("e.csv"), "n,m\n" + "1,2\n".repeat(400_000) + "1.5,2\n");
        interact(() -> document.open(
                Pipeline.EMPTY.withNodes(List.of(
                        new Node("in", "file-source", PropertyTree.EMPTY.with("path", file.toString())),
                        new Node("out", "sink", PropertyTree.EMPTY).withInputs(List.of(Port.parse("in"))))),
                null));
        settle();
        clickOn(".transport-button.to-end");
        assertThat(onUi(() -> playback.rowsOn(Port.parse("in")).get(400_000).get(0)))
                .isEqualTo(1.5);
    }

    @Test
    void aPinnedRunStandsBesideTheNextWithItsDifferencesMarked() {
        clickOn(".transport-button.to-end").clickOn("#pin");
        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("allowedLateness", "15s"))));
        await(() -> shows("Final results that differ: 1 of 12"));
        assertThat(lines("#comparison-table").get(0)).isEqualTo("≠|bob|[0 s, 10 s)|6|15|13 s → 27 s");
        assertThat(onUi(() -> shows("allowedLateness 3s") && shows("allowedLateness 15s")))
                .isTrue();
        TimelineView pinned = lookup("#pinned-timeline").query();
        assertThat(onUi(() -> pinned.drawnProperty().get().shapes()))
                .anyMatch(
                        shape -> shape instanceof Shape.Text text && text.text().startsWith("≠"));
        clickOn("#pin");
        assertThat(lookup("#comparison-table").tryQuery()).isEmpty();
    }

    private List<Object> seen() {
        return List.of(
                timeline().shapes(),
                lines("#results-table"),
                onUi(() -> playback.statusProperty().get()),
                lookup("#narration").queryLabeled().getText());
    }
}
