package org.tideline.ui.code;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.tideline.codegen.Dialect;
import org.tideline.codegen.Target;
import org.tideline.codegen.graph.Folders;
import org.tideline.engine.plan.Plan;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.Segmented;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.work.Latest;

/** The selected node in DataStream, the Table API and SQL, side by side or one of them large. It follows each edit. */
public final class CodePanel extends VBox implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(CodePanel.class);
    private static final long SETTLING_MILLIS = 30;

    private final Document document;
    private final Latest writing = new Latest("code");
    private final Label title = Parts.label("", "heading");
    private final Label hint = Parts.paragraph("", "hint", "muted");
    private final HBox body = new HBox();
    private final List<CodeColumn> columns;
    private final Segmented<List<Dialect>> choice;

    public CodePanel(Document document, Notices notices, Runnable onClose) {
        this.document = document;
        getStyleClass().add("code-panel");
        getStylesheets().add(Parts.stylesheet(CodePanel.class, "code.css"));
        List<Dialect> all = List.of(Dialect.values());
        columns = all.stream()
                .map(dialect -> Parts.growing(new CodeColumn(dialect, notices)))
                .toList();
        choice = new Segmented<>(
                Stream.concat(Stream.of(all), all.stream().map(List::of)).toList(),
                shown -> shown.size() > 1 ? TEXTS.text("all") : CodeColumn.titleOf(shown.get(0)));
        choice.valueProperty().subscribe(shown -> {
            body.getChildren()
                    .setAll(columns.stream()
                            .filter(column -> shown.contains(column.dialect()))
                            .toList());
            States.set(this, "single", shown.size() == 1);
            follow();
        });
        HBox bar = new HBox(
                title, choice, Parts.growing(new Region()), Glyph.button("close", TEXTS.text("close"), onClose));
        setVgrow(body, Priority.ALWAYS);
        body.setMinHeight(0);
        getChildren().addAll(Parts.styled(bar, "bar"), hint, body);
        explain("");
        columns.forEach(column -> column.onRoomChanged(this::follow));
        visibleProperty().subscribe(this::follow);
        document.planProperty().subscribe(plan -> follow());
        document.selectedNodeProperty().subscribe(id -> follow());
    }

    @Override
    public void close() {
        writing.close();
    }

    private void follow() {
        Plan plan = document.planProperty().get();
        String id = document.selectedNodeProperty().get();
        title.setText(id == null ? TEXTS.text("title") : TEXTS.text("title.of", Hints.excerpt(id)));
        if (!isVisible() || id == null || plan.node(id).isEmpty()) {
            writing.cancel();
            explain(TEXTS.text(id == null ? "hint.select" : "hint.invalid"));
            return;
        }
        Map<CodeColumn, Integer> rooms = columns.stream()
                .filter(body.getChildren()::contains)
                .collect(Collectors.toMap(column -> column, CodeColumn::room));
        Path home = document.folder();
        Path folder =
                home.resolve(Target.FLINK_SQL.folderFor(document.fileProperty().get()));
        writing.run(
                SETTLING_MILLIS,
                () -> document.simulator()
                        .run(plan.pipeline(), home, fresh -> write(fresh, id, new Folders(home, folder), rooms)),
                snippets -> {
                    explain("");
                    snippets.forEach((column, snippet) -> column.show(id, snippet));
                },
                fault -> explain(fault.getMessage()));
    }

    private static Map<CodeColumn, Dialect.Snippet> write(
            Plan plan, String id, Folders folders, Map<CodeColumn, Integer> rooms) {
        Map<CodeColumn, Dialect.Snippet> snippets = new HashMap<>();
        rooms.forEach((column, room) -> snippets.put(column, column.dialect().show(plan, id, folders, room)));
        return snippets;
    }

    /** In place of the code, unless there are no words. */
    private void explain(String words) {
        hint.setText(words);
        Parts.showIf(hint, !words.isEmpty());
        body.setVisible(words.isEmpty());
    }
}
