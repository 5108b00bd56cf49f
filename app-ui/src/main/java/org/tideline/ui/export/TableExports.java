package org.tideline.ui.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.jspecify.annotations.Nullable;
import org.tideline.drawing.export.Destination;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.Recording;
import org.tideline.simulator.sink.RunTables;
import org.tideline.simulator.sink.Table;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Latest;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;

/** Writes the run's tables to files, whole, wherever the playhead is. */
public final class TableExports implements AutoCloseable {
    private static final Texts TEXTS = Texts.of(TableExports.class);

    private final Playback playback;
    private final Questions questions;
    private final Notices notices;
    private final Latest writing = new Latest("table export");
    /** The file that is being written, if one is. */
    private final ObjectProperty<@Nullable Path> current = new SimpleObjectProperty<>();

    public TableExports(Playback playback, Questions questions, Notices notices) {
        this.playback = playback;
        this.questions = questions;
        this.notices = notices;
    }

    /** To the end of the menu, and to a right click on the tables. */
    public void addTo(Menu menu, RunPane pane) {
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(Menus.items(List.of(commands())));
        pane.setTableMenu(new ContextMenu(Menus.items(List.of(commands())).toArray(MenuItem[]::new)));
    }

    private List<Command> commands() {
        BooleanBinding possible = playback.frameProperty().isNotNull().and(current.isNull());
        return List.of(
                command("results", RunTables::results).when(possible),
                command("late", RunTables::late).when(possible),
                command("events", RunTables::events).when(possible),
                command("comparison", this::comparison)
                        .when(possible.and(playback.comparisonProperty().isNotNull())));
    }

    @Override
    public void close() {
        writing.close();
    }

    private Table comparison(Focus focus) {
        NodeLog pinned = requireNonNull(playback.pinnedProperty().get())
                .node(focus.judge().id())
                .orElseThrow();
        return RunTables.comparison(requireNonNull(playback.comparisonProperty().get()), pinned, focus.judge());
    }

    private Command command(String name, Function<Focus, Table> kind) {
        return Command.of(TEXTS.text("table." + name), "", () -> {
            Frame frame = requireNonNull(playback.frameProperty().get());
            Table table = kind.apply(frame.focus());
            Document document = playback.document();
            questions
                    .fileToExport(document.folder().resolve(name + ".csv"), List.of(".csv", ".jsonl"))
                    .ifPresent(file -> write(table, frame.recording(), file));
        });
    }

    private void write(Table table, Recording run, Path file) {
        Document document = playback.document();
        Pipeline pipeline = document.pipeline();
        Path saved = document.fileProperty().get();
        Path folder = document.folder();
        current.set(file);
        report(file, 0);
        writing.run(
                0,
                () -> {
                    Destination.requireUnused(file, pipeline, saved, folder);
                    table.write(
                            file, run.plan().settings().zone(), share -> Platform.runLater(() -> report(file, share)));
                    return table.rows().size();
                },
                rows -> end(TEXTS.text(run.isComplete() ? "table.wrote" : "table.wrotePart", rows, file.toString())),
                fault -> {
                    end(TEXTS.text("failed"));
                    questions.tell(fault.message());
                });
    }

    private void report(Path file, double share) {
        if (file.equals(current.get())) {
            notices.showProgress(TEXTS.text("writing"), share, () -> {
                writing.cancel();
                end(TEXTS.text("cancelled"));
            });
        }
    }

    private void end(String news) {
        current.set(null);
        notices.show(news);
    }
}
