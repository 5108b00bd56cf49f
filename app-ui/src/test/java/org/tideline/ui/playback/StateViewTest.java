package org.tideline.ui.playback;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.engine.state.Backend;
import org.tideline.simulator.state.Backends;
import org.tideline.simulator.state.Figure;
import org.tideline.ui.state.StateView;

class StateViewTest extends RunPaneRig {
    @Test
    void theBackendsStandSideBySideAndAgainstAFlippedSwitch() {
        clickOn("Compare");
        await(() -> text("#advice").startsWith("Use fs."));
        clickOn("Table");
        assertThat(lines("#backend-table").get(0)).matches("Entries, peak\\|(\\d+)\\|\\1\\|\\1");
        assertThat(lines("#backend-table").get(4)).matches("Memtables, peak\\|–\\|–\\|.*KiB");
        choose("#pick-rival", "evaluation: buffered");
        await(() -> shows("Dashed, or in brackets: evaluation: buffered"));
        assertThat(lines("#backend-table").get(2))
                .doesNotMatch(".*\\|(\\d+ B) \\(\\1\\).*")
                .contains("(");
        interact(playback::togglePin);
        await(() -> shows("Dashed, or in brackets: the pinned run"));
        assertThat(lines("#backend-table").get(2)).matches(".*\\|(\\d+ B) \\(\\1\\).*");
    }

    @Test
    void aHeapBudgetKillsTheHeapAndAMemoryCheckpointFails() {
        open(generated(4000, 100_000, "none")
                .withSetting("backend", "memory")
                .withSetting("checkpointEvery", "1s")
                .withSetting("checkpointLimit", "4KiB"));
        turnTo("backends");
        choose("#pick-heapBudget", "256KiB");
        await(() -> text("#advice").startsWith("Use rocksdb. On memory and fs the job died"));
        Backends measured = onUi(() -> state().backends().resultProperty().get());
        assertThat(measured.of(Backend.ROCKSDB).peak(Figure.ENTRIES))
                .isGreaterThan(measured.of(Backend.FS).peak(Figure.ENTRIES));
        clickOn("#state-checkpoints");
        interact(playback.playhead()::toEnd);
        assertThat(lines("#checkpoint-table")).last().asString().contains("failed");
        assertThat(text("#checkpoint-failure")).contains("at most 4 KiB");
    }

    @Test
    void theBrowserFollowsThePlayheadAndFindsAKey() {
        turnTo("keys");
        seek(7);
        await(() -> text("#key-summary").endsWith("clicks 7"));
        assertThat(lines("#key-table")).hasSize(3);
        clickOn("#key-search").write("bob");
        await(() -> text("#key-summary").startsWith("Keys: 1 of 3"));
        assertThat(lines("#item-table"))
                .anyMatch(line -> line.contains("[0 s, 10 s)") && line.contains("6"))
                .anyMatch(line -> line.contains("fires at watermark 9.999 s"));
        seek(0);
        await(() -> shows("holds nothing now"));
    }

    @Test
    void aHotKeyStandsOutAndASwitchCanBeFlipped() {
        open(generated(2000, 20, "strong"));
        turnTo("subtasks");
        choose("#pick-parallelism", "4");
        interact(playback.playhead()::toEnd);
        await(() -> text("#hot-key").contains("is hot"));
        await(() -> shows("Rows at the hottest subtask"));
        assertThat(lines("#subtask-table")).hasSize(4).first().asString().startsWith("0|0–31|");
        clickOn("#switch-miniBatch");
        assertThat(document.pipeline().node("sums").orElseThrow().properties().get("miniBatch"))
                .isEqualTo(true);
    }

    @Test
    void checkpointsAreOfferedListedAndJumpedTo() {
        switchCheckpointsOn();
        clickOn("#next-checkpoint");
        assertThat(moment().clock()).isEqualTo(5000);
        assertThat(onUi(() -> playback.trafficProperty().get()))
                .hasSize(4)
                .allMatch(crossing -> crossing.barrier() == 1);
        assertThat(text("#narration")).contains("barrier of checkpoint 1");
        clickOn(from(lookup("#checkpoint-table")).lookup("15 s").<Node>query());
        assertThat(moment().clock()).isEqualTo(15_000);
    }

    @Test
    void aCrashRewindsAndRepeatsRowsOnlyAtLeastOnce() {
        switchCheckpointsOn();
        interact(() -> playback.playhead()
                .seek(playback.playhead().moment().recording().atClock(13_000)));
        clickOn("#crash-here");
        await(() -> shows("as without the crash"));
        assertThat(moment().clock()).isEqualTo(10_000);
        assertThat(lines("#at-least-once"))
                .hasSize(lines("#exactly-once").size() + 3)
                .filteredOn(line -> line.endsWith("repeated"))
                .hasSize(3)
                .allMatch(line -> line.startsWith("13 s"));
    }

    @Test
    void aRescaleMovesKeyGroupsButNeverChangesTheirNumber() {
        switchCheckpointsOn();
        clickOn("#state-rescale");
        choose("#pick-new-groups", "64");
        clickOn("#rescale");
        await(() -> text("#rescale-story").startsWith("Refused: maxParallelism was 128 and is now 64"));
        choose("#pick-new-groups", "128");
        clickOn("#rescale");
        await(() -> text("#rescale-story").contains("moved: 64 of 128"));
        clickOn("#keep-parallelism");
        assertThat(document.pipeline().settings().get("parallelism")).isEqualTo(2L);
    }

    private void switchCheckpointsOn() {
        turnTo("checkpoints");
        clickOn("#checkpoints-on");
        await(() -> !lookup("#checkpoint-table").queryTableView().getItems().isEmpty());
    }

    private void turnTo(String page) {
        interact(() -> ((RunPane) lookup(".run-pane").query()).showView("state." + page));
        settle();
    }

    private void open(Pipeline pipeline) {
        interact(() -> document.open(pipeline, null));
        settle();
    }

    private void choose(String menu, String start) {
        MenuButton button = lookup(menu).query();
        interact(() -> button.getItems().stream()
                .filter(item -> item.getText().startsWith(start))
                .findFirst()
                .orElseThrow()
                .fire());
        settle();
    }

    private StateView state() {
        return lookup("#state-view").query();
    }

    private String text(String label) {
        return onUi(() -> lookup(label).queryLabeled().getText());
    }

    private static Pipeline generated(int events, int keys, String skew) {
        return PipelineReader.parse("""
                {"nodes": [
                  {"id": "in", "type": "generator-source", "eventTime": "time", "events": %d, "rate": 200, "keys": %d, "skew": "%s"},
                  {"id": "keyed", "type": "key-by", "inputs": ["in"], "key": "user"},
                  {"id": "sums", "type": "aggregate", "inputs": ["keyed"], "aggregates": {"total": "SUM(amount)"}},
                  {"id": "out", "type": "sink", "inputs": ["sums"]}]}
                """.formatted(events, keys, skew));
    }
}
