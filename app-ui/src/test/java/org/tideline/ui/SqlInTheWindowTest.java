package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tideline.engine.pipeline.Pipeline;

class SqlInTheWindowTest extends InTheWindow {
    private static final String SCRIPT = """
            CREATE TABLE visits (page STRING, ts TIMESTAMP(3), WATERMARK FOR ts AS ts) WITH ('connector' = 'kafka');
            INSERT INTO visits VALUES ('home', TIMESTAMP '2026-03-14 09:00:01'), ('cart', TIMESTAMP '2026-03-14 09:00:12');
            SELECT page, COUNT(*) AS n FROM visits GROUP BY page, TUMBLE(ts, INTERVAL '10' SECOND);
            """;

    @BeforeEach
    void pasteTheScriptOnAnEmptyCanvas() {
        shortcut(KeyCode.N);
        putOnClipboard(SCRIPT);
        clickOn(spot(0.15, 0.3));
        shortcut(KeyCode.V);
    }

    @Test
    void aScriptBecomesNodesAndASecondCopyReadsItsOwnTable() {
        assertThat(pipeline().nodeIds()).containsExactly("visits", "query", "result");
        assertThat(textsIn(find(".notice"))).anyMatch(text -> text.contains("“kafka”"));

        shortcut(KeyCode.V);
        assertThat(property("query-2", "query")).asString().contains("FROM `visits-2`");
        assertThat(onUi(() -> document.planProperty().get().problems())).isEmpty();
    }

    @Test
    void theEditorCompletesHighlightsAndUnderlines() {
        interact(() -> document.selectedNodeProperty().set("query"));
        clickOn(middle(find("#field-query .expression")));
        shortcut(KeyCode.A);
        write("SELECT v.pa");
        complete();
        write(", pgae ").push(KeyCode.ENTER).write("FROM vis");
        complete();
        write(" v ");
        settle();

        assertThat(property("query", "query")).isEqualTo("SELECT v.page, pgae \nFROM visits v ");
        assertThat(textsIn(find("#field-query .at-fault"))).containsExactly("pgae");
        assertThat(textsIn(find("#field-query .keyword"))).containsExactly("SELECT");
        assertThat(onUi(find("#show-plan")::isDisabled)).isTrue();
    }

    @Test
    void thePlanTakesTheQuerysPlaceUntilItIsUndone() {
        interact(() -> document.selectedNodeProperty().set("query"));
        Pipeline before = pipeline();
        clickOn(middle(find("#show-plan")));
        settle();

        assertThat(pipeline().nodeIds()).containsExactly("visits", "query-key-by", "query-window", "query", "result");
        assertThat(pipeline().nodeIds().stream().map(id -> position(id).x()).toList())
                .isSorted()
                .doesNotHaveDuplicates();
        await(() -> textsIn(card("query-window")).contains("Open windows"));
        shortcut(KeyCode.Z);
        assertThat(pipeline()).isEqualTo(before);
    }

    private void complete() {
        await(() -> lookup(".completions").tryQuery().isPresent());
        push(KeyCode.ENTER);
    }
}
