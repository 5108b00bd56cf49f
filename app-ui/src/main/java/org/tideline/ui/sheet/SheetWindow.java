package org.tideline.ui.sheet;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.value.ObservableValue;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.TextInputDialog;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Menus;
import org.tideline.ui.controls.Modal;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.controls.States;
import org.tideline.ui.document.Document;
import org.tideline.ui.document.HistoryCommands;
import org.tideline.ui.theme.Appearance;

/** The table of typed events with its commands. Every change goes into the document at once. */
public final class SheetWindow {
    private static final Texts TEXTS = Texts.of(SheetWindow.class);
    private static final double TOP = 70;

    private final Stage stage = new Stage();
    private final SheetTable table = new SheetTable(this::edit);
    private final Label status = Parts.paragraph(TEXTS.text("help"), "status");
    private final Consumer<Sheet> changed;

    public SheetWindow(Scene owner, String title, Document document, Consumer<Sheet> changed) {
        this.changed = changed;
        table.setAccessibleText(title);
        table.setPlaceholder(Parts.label(TEXTS.text("empty"), "muted"));
        List<List<Command>> commands = commands(document);
        MenuButton more = new MenuButton(TEXTS.text("more"));
        more.getItems().setAll(Menus.items(commands));
        HBox bar = Parts.styled(
                new HBox(
                        commands.get(0).get(0).button(),
                        commands.get(0).get(1).button(),
                        commands.get(1).get(2).button(),
                        more),
                "bar");
        BorderPane root = Parts.styled(new BorderPane(table, bar, null, status, null), "sheet-window");
        root.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && table.getEditingCell() == null) {
                close();
            }
        });
        Appearance.inherit(root, owner);
        stage.initOwner(owner.getWindow());
        stage.setTitle(title);
        stage.setScene(new Scene(root));
        placeOver(owner.getWindow(), root);
        stage.setOnShown(event -> table.goTo(0, 0));
    }

    public void open() {
        stage.show();
        stage.toFront();
    }

    public void show(Sheet sheet) {
        table.show(sheet);
    }

    public void close() {
        stage.close();
    }

    /** At the right, where it hides neither the timeline nor most of the canvas. */
    private void placeOver(Window owner, Region root) {
        root.applyCss();
        stage.setMinWidth(root.prefWidth(-1));
        stage.setMinHeight(Math.min(root.prefHeight(-1), owner.getHeight() - TOP));
        stage.setWidth(stage.getMinWidth());
        stage.setHeight(stage.getMinHeight());
        stage.setX(owner.getX() + owner.getWidth() - stage.getWidth());
        stage.setY(owner.getY() + TOP);
    }

    private List<List<Command>> commands(Document document) {
        ObservableValue<Boolean> rows =
                table.sheetProperty().map(sheet -> !sheet.rows().isEmpty());
        ObservableValue<Boolean> columns =
                table.sheetProperty().map(sheet -> !sheet.columns().isEmpty());
        return List.of(
                List.of(
                        command("addRow", "Shortcut+Enter", this::addRow).when(columns),
                        command(
                                        "removeRows",
                                        "Shortcut+Delete",
                                        () -> edit(sheet -> sheet.withoutRows(table.selectedRows())))
                                .when(rows)),
                List.of(
                        command(
                                        "copy",
                                        "Shortcut+C",
                                        () -> Clipboard.getSystemClipboard()
                                                .setContent(Map.of(DataFormat.PLAIN_TEXT, table.selectedText())))
                                .when(rows),
                        command(
                                "paste",
                                "Shortcut+V",
                                () -> edit(sheet -> sheet.pasted(clipboard(), table.row(), table.column()))),
                        command("replace", "Shortcut+Shift+V", () -> edit(sheet -> PastedText.sheetOf(clipboard())))),
                List.of(
                        command(
                                "addColumn",
                                "",
                                () -> askName("").ifPresent(name -> edit(sheet -> sheet.withColumn(name)))),
                        command("renameColumn", "", this::renameColumn).when(columns),
                        command("removeColumn", "", () -> edit(sheet -> sheet.withoutColumn(table.column())))
                                .when(columns)),
                HistoryCommands.of(document));
    }

    private void addRow() {
        int index = table.getItems().isEmpty() ? 0 : table.row() + 1;
        edit(sheet -> sheet.withRowAt(index));
        table.goTo(index, 0);
    }

    private void renameColumn() {
        int column = table.column();
        String old = table.sheet().columns().get(column);
        askName(old)
                .filter(name -> !name.equals(old))
                .ifPresent(name -> edit(sheet -> sheet.withColumnNamed(column, name)));
    }

    private Optional<String> askName(String suggested) {
        TextInputDialog dialog = new TextInputDialog(suggested);
        dialog.initOwner(stage);
        dialog.setTitle(stage.getTitle());
        dialog.setHeaderText(TEXTS.text("column.name"));
        dialog.setGraphic(null);
        Appearance.inherit(dialog.getDialogPane(), stage.getScene());
        return Modal.await(dialog).map(String::strip);
    }

    private void edit(UnaryOperator<Sheet> change) {
        try {
            Sheet sheet = change.apply(table.sheet());
            table.show(sheet);
            changed.accept(sheet);
            say(TEXTS.text("help"), false);
        } catch (TidelineException e) {
            say(e.getMessage(), true);
        }
    }

    private void say(String text, boolean fault) {
        status.setText(text);
        States.set(status, "invalid", fault);
    }

    private static String clipboard() {
        return requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    private static Command command(String key, String keys, Runnable action) {
        return Command.of(TEXTS.text("command." + key), keys, action);
    }
}
