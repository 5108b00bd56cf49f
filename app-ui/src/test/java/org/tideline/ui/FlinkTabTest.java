package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.importing.FileImport;

/** These tests have no Flink, so each comparison fails. The bridge's own tests run it. */
class FlinkTabTest extends InTheWindow {
    @Test
    void aComparisonThatFailsSaysWhyAndKnowsWhenItIsOutOfDate() {
        interact(() -> command().fire());
        await(() -> shown().contains("Flink’s jars are not in"));
        assertThat(shown()).contains("Nothing could be compared").doesNotContain("has changed");

        interact(() -> document.edit(pipeline -> pipeline.withNode("per-10s", node -> node.withLabel("Sums"))));
        assertThat(shown()).doesNotContain("has changed");

        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("allowedLateness", "7s"))));
        assertThat(shown()).contains("has changed");
    }

    @Test
    void theFirstSaveLeavesTheVerdictCurrent() throws IOException {
        Path events = Files.writeString(folder.resolve("in.csv"), "time\n1000\n");
        Pipeline unsaved = Pipeline.EMPTY.withNodes(
                List.of(FileImport.sourceOf(events.toString()).withProperty("eventTime", "time")));
        interact(() -> document.open(unsaved, null));
        settle();
        interact(() -> command().fire());
        await(() -> shown().contains("Nothing could be compared"));

        interact(() -> document.savedAs(folder.resolve("job.json")));

        assertThat(property(FileImport.SOURCE, "path")).isEqualTo("in.csv");
        assertThat(shown()).contains("Nothing could be compared").doesNotContain("has changed");
    }

    @Test
    void theCodePanelMakesWayForTheComparison() {
        shortcut(KeyCode.DIGIT6);
        clickOn(find("#run-on-flink"));
        assertThat(onUi(find(".code-panel")::isVisible)).isFalse();
    }

    @Test
    void anInvalidPipelineCannotBeCompared() {
        interact(() -> document.edit(pipeline -> pipeline.withNode("per-10s", node -> node.withInputs(List.of()))));
        settle();

        assertThat(onUi(() -> command().isDisable())).isTrue();
    }

    private String shown() {
        return String.join("\n", textsIn(find(".run-tabs")));
    }

    private MenuItem command() {
        return ((MenuBar) find(".menu-bar"))
                .getMenus().stream()
                        .flatMap(menu -> menu.getItems().stream())
                        .filter(item -> "Run on Flink and compare".equals(item.getText()))
                        .findFirst()
                        .orElseThrow();
    }
}
