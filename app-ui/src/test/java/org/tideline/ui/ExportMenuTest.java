package org.tideline.ui;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import org.junit.jupiter.api.Test;

class ExportMenuTest extends InTheWindow {
    @Test
    void aChartGetsATabAndIsExportedAsItStandsAtThePlayhead() {
        assertThat(onUi(() -> item("Sink’s chart").isDisable())).isTrue();
        interact(() ->
                document.edit(pipeline -> pipeline.withNode("totals", node -> node.withProperty("chart", "bar"))));
        await(() -> !item("Sink’s chart").isDisable());
        assertThat(textsIn(find(".run-tabs"))).contains("Chart");
        assertThat(export("Sink’s chart", "chart.svg")).content(UTF_8).contains("total by user");
    }

    @Test
    void theTimelineIsExportedForTheSelectedNode() {
        interact(() -> document.selectedNodeProperty().set("by-user"));
        assertThat(export("Timeline", "timeline.svg")).content(UTF_8).contains("Timeline of “by-user”");
    }

    @Test
    void aNameOfAnotherKindIsRefused() {
        questions.file = folder.resolve("notes.txt");
        interact(() -> item("Canvas").fire());
        assertThat(questions.heard).singleElement().asString().contains("must end in");
        assertThat(questions.file).doesNotExist();
    }

    private Path export(String item, String name) {
        questions.file = folder.resolve(name);
        interact(() -> item(item).fire());
        await(() -> textsIn(find(".notice")).contains("Wrote " + questions.file + "."));
        return questions.file;
    }

    private MenuItem item(String start) {
        return ((MenuBar) find(".menu-bar"))
                .getMenus().get(0).getItems().stream()
                        .filter(item -> "export".equals(item.getId()))
                        .flatMap(menu -> ((Menu) menu).getItems().stream())
                        .filter(item -> item.getText() != null && item.getText().startsWith(start))
                        .findFirst()
                        .orElseThrow();
    }
}
