package org.tideline.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tideline.drawing.graph.Placement;
import org.tideline.engine.pipeline.PipelineReader;

class JoiningTest extends InTheWindow {
    @BeforeEach
    void openAJoinOfUnkeyedFiles() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "shop,order_id,ts,amount\nx,7,1000,41\n");
        Files.writeString(folder.resolve("payments.csv"), "shop,order_id,ts,paid\ny,7,2000,39\n");
        interact(() -> document.open(PipelineReader.parse("""
                {"nodes": [
                  {"id": "orders", "type": "file-source", "path": "orders.csv", "eventTime": "ts"},
                  {"id": "payments", "type": "file-source", "path": "payments.csv", "eventTime": "ts"},
                  {"id": "join", "type": "interval-join", "inputs": ["orders", "payments"], "lower": "-5s", "upper": "5s"}]}
                """), folder.resolve("join.json")));
        settle();
        clickOn(head("join"));
    }

    @Test
    void oneClickKeysBothInputsAndOneUndoTakesItBack() {
        assertThat(textsIn(find(".inspector"))).contains("Key both inputs by order_id");
        addKeys();
        assertThat(wires())
                .containsExactly(
                        "orders-keyed>join", "payments-keyed>join", "orders>orders-keyed", "payments>payments-keyed");
        assertThat(onUi(() -> document.planProperty().get().problems())).isEmpty();
        assertThat(position("payments-keyed").y())
                .isEqualTo(position("payments").y());
        assertThat(position("join").x()).isEqualTo(position("orders-keyed").x() + Placement.COLUMN);
        assertThat(onUi(find("#add-keys")::isVisible)).isFalse();

        shortcut(KeyCode.Z);
        assertThat(wires()).containsExactly("orders>join", "payments>join");
    }

    @Test
    void withNoFieldInCommonTheUserIsLedToTheKey() throws IOException {
        Files.writeString(folder.resolve("other.csv"), "ref,ts\n7,2000\n");
        interact(() ->
                document.edit(pipeline -> pipeline.withNode("payments", it -> it.withProperty("path", "other.csv"))));
        addKeys();
        assertThat(property("orders-keyed", "key")).isNull();
        assertThat(onUi(() -> document.selectedNodeProperty().get())).isEqualTo("orders-keyed");
    }

    @Test
    void theResultsHaveEveryFieldBeforeThereIsASink() {
        addKeys();
        await(() -> textsIn(card("join")).contains("Rows held"));
        shortcut(KeyCode.F5);
        await(() -> textsIn(stage.getScene().lookup("#results-table")).contains("41"));
        assertThat(textsIn(find("#results-table"))).contains("amount");
    }

    private void addKeys() {
        settle();
        clickOn(middle(find("#add-keys")));
        settle();
    }
}
