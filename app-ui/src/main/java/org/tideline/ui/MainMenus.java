package org.tideline.ui;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.engine.text.Texts;
import org.tideline.ui.canvas.GraphCanvas;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.document.HistoryCommands;
import org.tideline.ui.files.Dialogs;
import org.tideline.ui.files.DocumentFiles;
import org.tideline.ui.theme.Appearance;

/** The menu bar. */
record MainMenus(Stage stage, DocumentFiles files, GraphCanvas canvas, Appearance appearance, BooleanProperty code) {
    private static final Texts TEXTS = Texts.of(MainMenus.class);

    MenuBar bar(Menu export, List<MenuItem> run, List<Command> panes, Menu language, Menu lessons) {
        Menu runMenu = new Menu(TEXTS.text("menu.run"));
        runMenu.getItems().setAll(run);
        return new MenuBar(fileMenu(export), editMenu(), viewMenu(panes, language), runMenu, lessons, helpMenu());
    }

    private Menu fileMenu(Menu export) {
        Menu menu = menu(
                "menu.file",
                List.of(
                        List.of(
                                command("file.new", "Shortcut+N", () -> files.begin(Pipeline.EMPTY)),
                                command("file.open", "Shortcut+O", files::open)),
                        List.of(
                                command("file.save", "Shortcut+S", files::save),
                                command("file.saveAs", "Shortcut+Shift+S", files::saveAs)),
                        List.of(command(
                                "file.quit",
                                "Shortcut+Q",
                                () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))))));
        Menu recent = new Menu(TEXTS.text("file.recent"));
        menu.getItems().add(2, recent);
        menu.getItems().add(menu.getItems().size() - 2, export);
        menu.setOnShowing(event -> {
            recent.getItems()
                    .setAll(files.settings().recentFiles().stream()
                            .map(file -> Command.of(
                                            TEXTS.text(
                                                    "file.inFolder",
                                                    file.toFile().getName(),
                                                    String.valueOf(file.getParent())),
                                            "",
                                            () -> files.open(file))
                                    .menuItem())
                            .toList());
            recent.setDisable(recent.getItems().isEmpty());
        });
        return menu;
    }

    private Menu editMenu() {
        List<List<Command>> groups = new ArrayList<>(canvas.editCommands());
        groups.add(0, HistoryCommands.of(files.document()));
        return menu("menu.edit", groups);
    }

    private Menu viewMenu(List<Command> panes, Menu language) {
        Menu menu = menu("menu.view", List.of(canvas.viewCommands(), panes));
        menu.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        Menus.check(TEXTS.text("view.code"), "Shortcut+6", code),
                        Menus.check(TEXTS.text("view.grid"), "", canvas.gridProperty()),
                        Menus.check(TEXTS.text("view.minimap"), "", canvas.minimapProperty()),
                        Menus.check(TEXTS.text("view.dark"), "Shortcut+Shift+D", appearance.darkProperty()),
                        Menus.check(TEXTS.text("view.presenting"), "Shortcut+Shift+P", appearance.presentingProperty()),
                        command("view.fullScreen", "F11", () -> stage.setFullScreen(!stage.isFullScreen()))
                                .menuItem(),
                        language);
        return menu;
    }

    private Menu helpMenu() {
        return menu(
                "menu.help",
                List.of(List.of(
                        command(
                                "help.gestures",
                                "F1",
                                () -> new Dialogs(stage).inform(TEXTS.text("help.gestures"), gestures())),
                        command("help.sample", "", () -> FirstSample.open(files)))));
    }

    private static Region gestures() {
        GridPane table = Parts.styled(new GridPane(), "gestures");
        String shortcut = KeyCombination.valueOf("Shortcut+A").getDisplayText().replaceFirst("\\+?A$", "");
        TEXTS.text("help.table", shortcut)
                .lines()
                .map(line -> line.split("\\|", 2))
                .forEach(cells ->
                        table.addRow(table.getRowCount(), Parts.label(cells[0], "heading"), Parts.label(cells[1])));
        return table;
    }

    private static Menu menu(String key, List<List<Command>> groups) {
        Menu menu = new Menu(TEXTS.text(key));
        menu.getItems().setAll(Menus.items(groups));
        return menu;
    }

    private static Command command(String key, String keys, Runnable action) {
        return Command.of(TEXTS.text(key), keys, action);
    }
}
