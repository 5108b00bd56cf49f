package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.input.ContextMenuEvent;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tideline.engine.time.Durations;
import org.tideline.engine.watermark.WatermarkStrategy;

class TuningTest extends WithAnEventFile {
    private Path events;

    @BeforeEach
    void importOrders() throws IOException {
        events = write("orders.csv", ORDERS);
        create(preview(events));
        awaitText("The smallest delay is 11");
    }

    @Test
    void theSmallestValueOrAnyPointIsAppliedByAClick() {
        clickOn("#apply");
        awaitText("Applied");
        assertThat(Durations.parse((String) property("events", "watermark.delay")))
                .isEqualTo(11_001);
        awaitText("Late 0");

        clickOn(within(find("#trials"), 0.02, 0.3));
        awaitText("Late 2");
        assertThat(Durations.parse((String) property("events", "watermark.delay")))
                .isZero();
        assertThat(onUi(find("#trials")::getAccessibleText)).contains("Rows lost at 0 ms: 2 ", "2 of 6 results");

        clickOn("Lateness");
        awaitText("The smallest allowed lateness is 11");
        clickOn("#apply");
        awaitText("Late 0");
        assertThat(Durations.parse((String) property("per-window", "allowedLateness")))
                .isEqualTo(11_001);

        clickOn("#periodic");
        await(() -> "200ms".equals(property("events", "watermark.every")));
        clickOn("#periodic");
        await(() -> property("events", "watermark.every") == null);
    }

    @Test
    void aGapAndAFoundEventLeadToTheirAnswers() {
        loseTwoRows();
        clickOn("Disorder");
        awaitText("2 (22.22%) are out of order");
        clickOn((Node node) -> node instanceof Hyperlink link && link.getText().startsWith("Gap of 6"));
        await(() -> find("#why").isVisible()
                && String.join(" ", textsIn(find("#why"))).contains("400 s"));
        assertThat(onUi(find("#tuning")::isVisible)).isFalse();

        clickOn("Tune").clickOn("Find").clickOn("#find-value").write("a8\n");
        awaitText("Why is bob’s event from 4 s too late?");
    }

    @Test
    void wrongResultsAreMarkedAndTablesExported() throws IOException {
        loseTwoRows();
        clickOn("Compare with batch");
        awaitText("Final results that differ: 2 of 6");
        assertThat(textsIn(find("#comparison-table"))).contains("Batch", "Stream", "≠");

        assertThat(export("Comparison", "c.jsonl"))
                .hasSize(6)
                .first()
                .asString()
                .contains("\"differs\":true", "\"pinned_events\":2", "\"now_events\":1");
        assertThat(export("Results", "r.csv")).hasSize(7).first().isEqualTo("user,window_start,window_end,events");
        List<String> late = export("Late rows", "late.csv");
        assertThat(late)
                .hasSize(3)
                .first()
                .isEqualTo("order,user,time,amount,source_line,arrived_at,rowtime,watermark,fate");
        assertThat(late.get(1)).startsWith("'=a4,ann,1970-01-01T00:00:03Z,4,5,").endsWith("too_late");

        questions.file = events;
        chooseExport("Events");
        await(() -> !questions.heard.isEmpty());
        assertThat(events).hasContent(ORDERS);
    }

    private List<String> export(String table, String name) throws IOException {
        questions.file = folder.resolve(name);
        chooseExport(table);
        awaitText(name);
        return Files.readAllLines(folder.resolve(name));
    }

    /** Without a display, a right click makes no request for a menu. */
    private void chooseExport(String table) {
        Node tables = find("#comparison-table");
        Point2D at = middle(tables);
        interact(() -> tables.fireEvent(new ContextMenuEvent(
                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
        clickOn(table + " as CSV or JSON Lines…");
    }

    private void loseTwoRows() {
        interact(() ->
                document.edit(pipeline -> pipeline.withNode("events", node -> WatermarkStrategy.withDelay(node, 0))));
        awaitText("Late 2");
    }

    private void awaitText(String part) {
        awaitText(stage.getScene(), part);
    }
}
