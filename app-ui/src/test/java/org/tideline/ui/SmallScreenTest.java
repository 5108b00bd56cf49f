package org.tideline.ui;

import static javafx.scene.input.KeyCode.ENTER;
import static javafx.scene.input.KeyCode.F5;
import static javafx.scene.input.KeyCode.P;
import static javafx.scene.input.KeyCode.SHIFT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.PipelineReader;
import org.tideline.samples.Samples;

class SmallScreenTest extends InTheWindow {
    @BeforeEach
    void takeALaptopsSize() {
        interact(() -> {
            stage.setMinWidth(0);
            stage.setMinHeight(0);
            stage.setWidth(1366);
            stage.setHeight(744);
        });
        await(() -> stage.getScene().getWidth() == 1366 && stage.getScene().getHeight() == 744);
    }

    @Test
    void thePaletteShowsAWholePipelinesOperatorsWithoutScrolling() {
        Node lastSink = find("#common-file-sink");
        assertThat(lastSink.getParent().getChildrenUnmodifiable()).hasSize(8);
        assertThat(within(lastSink, 0, 1).getY())
                .isLessThan(within(find(".palette"), 0, 1).getY());
        clickOn(head("by-user")).clickOn(middle(find("#common-session")));
        assertThat(wires()).contains("by-user>session");
    }

    @Test
    void presentingKeepsTheBackendSwitchTheStateChartAndTheTimelinesName() {
        shortcut(SHIFT, P);
        settle();
        assertThat(textsIn(find(".top-bar"))).contains("RocksDB");
        assertThat(find("#state").getLayoutBounds().getHeight()).isGreaterThan(145);
        Label title = (Label) find(".timeline-pane .heading");
        assertThat(title.getWidth()).isGreaterThanOrEqualTo(onUi(() -> title.prefWidth(-1)));
    }

    @Test
    void theTransportStaysPutWhenTheClockShowsTimesOfDay() {
        double before = middle(find(".transport-button.play")).getX();

        interact(() -> document.open(PipelineReader.parse("""
                {"nodes": [{"id": "in", "type": "inline-source", "eventTime": "t", "rows": [{"t": "2024-01-01T10:00:01Z"}]}]}
                """), null));
        await(() -> String.join(" ", textsIn(find(".transport"))).contains("10:00:0"));

        assertThat(middle(find(".transport-button.play")).getX()).isEqualTo(before);
    }

    @Test
    void theDiagnosisOfDroppedRowsLeadsToTuning() {
        interact(() ->
                document.edit(pipeline -> pipeline.withNodes(pipeline.nodes().subList(0, 4))));
        await(() -> textsIn(find(".run-tabs")).contains("Diagnosis 1"));

        clickOn("#diagnosis-tab").clickOn("Tune the delay");

        assertThat(onUi(find("#tuning")::isVisible)).isTrue();
    }

    @Test
    void theTopBarHasRoomForAll() {
        assertThat(textsIn(find(".top-bar"))).contains("RocksDB", "Run on Flink");
        assertThat(within(find("#run-on-flink"), 1, 0).getX()).isLessThan(1366);
    }

    @Test
    void aPresentedLessonGivesTheInspectorsRoomToTheCardsUntilItIsWanted() {
        shortcut(SHIFT, P);
        interact(() -> document.open(PipelineReader.parse(Samples.text("lessons/late-data.json")), null));
        await(() -> textsIn(find("#lesson")).contains("What becomes of it?"));
        Node body = card("payments").lookup(".body");

        assertThat(within(body, 1, 0).getX() - within(body, 0, 0).getX()).isGreaterThan(200);
        assertThat(within(find("#whole-run"), 1, 0).getX())
                .isLessThan(within(find(".run-side"), 0, 0).getX());

        assertThat(onUi(find(".run-tabs .control-buttons-tab")::isVisible)).isFalse();
        doubleClickOn(head("per-10s"));
        assertThat(textsIn(find(".inspector"))).contains("Size");
    }

    @Test
    void theRunMenuFitsAndItsJumpsKeepTheirKeys() {
        clickOn(head("per-10s")).push(KeyCode.F7);
        await(() -> textsIn(stage.getScene().lookup(".top-bar")).contains("13 s"));
        Menu run = ((MenuBar) find(".menu-bar")).getMenus().get(3);
        interact(run::show);
        await(() -> run.getItems().get(0).getParentPopup().getHeight() > 0);
        assertThat(onUi(() -> run.getItems().get(0).getParentPopup().getHeight()))
                .isLessThan(660);
        interact(run::hide);
    }

    @Test
    void largeFiguresFitTheirCards() {
        interact(() -> document.open(PipelineReader.parse("""
                {"nodes": [
                  {"id": "in", "type": "generator-source", "eventTime": "time", "events": 123456, "rate": 1000, "keys": 20000, "bounded": false},
                  {"id": "keyed", "type": "key-by", "inputs": ["in"], "key": "user"},
                  {"id": "hourly", "type": "window", "inputs": ["keyed"], "window": {"kind": "tumbling", "size": "1h"}, "aggregates": {"n": "COUNT(*)"}}]}
                """), null));
        await(() -> textsIn(stage.getScene().getRoot()).contains("0 of 123K"));
        shortcut(F5);
        await(() -> textsIn(card("hourly")).contains("123K in · 0 out"));
        assertThat(textsIn(card("keyed"))).contains("123,456");
        assertThat(textsIn(card("hourly"))).contains("State · timers");
        assertThat(cutShort(".node-card .figures .label")).isEmpty();
    }

    @Test
    void aCardGivesTheFirstSentenceOfALongProblemAndTheInspectorAllOfIt() {
        String value = "a fortnight, or else as long as it takes";
        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("allowedLateness", value))));
        settle();

        String first = "Allowed lateness: “" + value + "” is not a duration.";
        assertThat(textsIn(card("per-10s"))).contains(first);
        assertThat(textsIn(find(".faults"))).singleElement().asString().startsWith(first + " Write");
    }

    @Test
    void aFileSourcesDelayShowsWithoutScrolling() throws IOException {
        Files.writeString(folder.resolve("in.csv"), "time,arrival\n1000,2000\n");
        interact(() -> document.open(PipelineReader.parse("""
                {"nodes": [{"id": "in", "type": "file-source", "path": "in.csv", "eventTime": "time", "arrivalTime": "arrival",
                            "watermark": {"strategy": "bounded", "delay": "2s"}}]}
                """), folder.resolve("in.json")));
        clickOn(head("in"));
        assertThat(within(find(".inspector .slider"), 0, 1).getY())
                .isLessThan(within(find(".inspector"), 0, 1).getY());
    }

    @Test
    void aSinkAddedInTheCornerIsNotUnderTheMinimap() {
        pull(socket("per-10s", "to-late"), spot(0.97, 0.9));
        push(ENTER);
        await(() -> textsIn(card("screen")).contains("Rows"));
        Node minimap = find(".minimap");
        Node body = card("screen").lookup(".body");
        assertThat(onUi(minimap::isVisible)).isTrue();
        assertThat(within(minimap, 0, 1).getY()).isLessThan(within(body, 0, 0).getY());
        assertThat(within(body, 0, 1).getY()).isLessThan(spot(0, 1).getY());
    }

    private List<String> cutShort(String selector) {
        return laidOut(() -> stage.getScene().getRoot().lookupAll(selector).stream()
                .map(Label.class::cast)
                .filter(label -> label.getWidth() + 1 < label.prefWidth(-1))
                .map(Label::getText)
                .toList());
    }
}
