package org.tideline.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.StyleClassedTextArea;
import org.junit.jupiter.api.Test;

class CodeTest extends InTheWindow {
    @Test
    void allThreeFollowAnEditAndCanBeCopied() {
        interact(() -> document.selectedNodeProperty().set("per-10s"));
        shortcut(KeyCode.DIGIT6);
        await(() -> code("SQL").contains("INTERVAL '10' SECOND"));
        assertThat(textsIn(find("#code-SQL"))).anyMatch(text -> text.contains("no allowed lateness"));

        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("window.size", "2min"))));
        await(() -> code("SQL").contains("INTERVAL '2' MINUTE"));
        assertThat(onUi(() -> code("DATA_STREAM"))).contains("Duration.ofMinutes(2)");
        assertThat(onUi(() -> code("TABLE_API"))).contains("lit(2).minutes()");

        clickOn(find("#code-SQL .tool"));
        assertThat(onUi(() -> Clipboard.getSystemClipboard().getString()))
                .startsWith("CREATE TEMPORARY VIEW `per-10s`");

        interact(() -> document.edit(
                pipeline -> pipeline.withNode("per-10s", node -> node.withProperty("window.size", "soon"))));
        await(() -> textsIn(find(".code-panel > .hint")).toString().contains("has a problem"));
    }

    @Test
    void anExportAsksBeforeItReplacesAFile() throws IOException {
        Path script = folder.resolve("pipeline-flink-sql/job.sql");
        questions.file = folder;
        exportSql();
        await(() -> !questions.heard.isEmpty());
        assertThat(questions.heard).singleElement().asString().contains("The side output “late” is not exported");
        assertThat(script).content(UTF_8).contains("INSERT INTO totals");

        Files.writeString(script, "mine");
        exportSql();
        await(() -> questions.heard.size() == 2);
        assertThat(questions.heard.get(1)).contains("would be replaced", "job.sql");
        assertThat(script).hasContent("mine");
    }

    private String code(String dialect) {
        Node area = stage.getScene().lookup("#code-" + dialect + " .styled-text-area");
        return area == null ? "" : ((StyleClassedTextArea) area).getText();
    }

    private void exportSql() {
        MenuBar bar = (MenuBar) find(".menu-bar");
        interact(() -> bar.getMenus().get(0).getItems().stream()
                .filter(item -> "export".equals(item.getId()))
                .flatMap(menu -> ((Menu) menu).getItems().stream())
                .filter(item -> "Flink SQL script…".equals(item.getText()))
                .forEach(MenuItem::fire));
    }
}
