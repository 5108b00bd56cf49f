package org.tideline.ui.export;

import static java.util.Objects.requireNonNull;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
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
import org.tideline.ui.document.Document;
import org.tideline.ui.files.Questions;
import org.tideline.ui.playback.Frame;
import org.tideline.ui.playback.Playback;
import org.tideline.ui.playback.RunPane;

/** Writes the run's tables to files, whole, wherever the playhead is. */
public record TableExports(Playback playback, Questions questions, ExportWork work) {
    private static final Texts TEXTS = Texts.of(TableExports.class);

    /** To the end of the menu, and to a right click on the tables. */
    public void addTo(Menu menu, RunPane pane) {
        menu.getItems().add(new SeparatorMenuItem());
        menu.getItems().addAll(Menus.items(List.of(commands())));
        pane.setTableMenu(new ContextMenu(Menus.items(List.of(commands())).toArray(MenuItem[]::new)));
    }

    private List<Command> commands() {
        BooleanBinding possible = playback.frameProperty().isNotNull().and(work.idle());
        return List.of(
                command("results", RunTables::results).when(possible),
                command("late", RunTables::late).when(possible),
                command("events", RunTables::events).when(possible),
                command("comparison", this::comparison)
                        .when(possible.and(playback.comparisonProperty().isNotNull())));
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
        work.write(progress -> {
            Destination.requireUnused(file, pipeline, saved, folder);
            table.write(file, run.plan().settings().zone(), progress);
            return TEXTS.text(
                    run.isComplete() ? "table.wrote" : "table.wrotePart",
                    table.rows().size(),
                    file.toString());
        });
    }
}
