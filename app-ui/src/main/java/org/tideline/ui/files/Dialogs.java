package org.tideline.ui.files;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.DialogPane;
import javafx.scene.layout.Region;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Window;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Modal;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.theme.Appearance;

/** Asks with the platform's dialogs. */
public record Dialogs(Window owner) implements Questions {
    private static final Texts TEXTS = Texts.of(Dialogs.class);

    @Override
    public Optional<Path> fileToOpen(Path folder) {
        FileChooser chooser = chooser("open.title", folder);
        chooser.getExtensionFilters().add(0, new FileChooser.ExtensionFilter(TEXTS.text("filter.all"), "*"));
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(TEXTS.text("filter.scripts"), "*.sql"));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> fileToSave(Path suggested) {
        return toWrite(chooser("save.title", requireNonNull(suggested.getParent())), suggested);
    }

    @Override
    public Optional<Path> fileToExport(Path suggested, List<String> extensions) {
        FileChooser chooser = chooser("export.title", requireNonNull(suggested.getParent()));
        List<String> patterns =
                extensions.stream().map(extension -> "*" + extension).toList();
        chooser.getExtensionFilters()
                .setAll(List.of(new FileChooser.ExtensionFilter(String.join(", ", patterns), patterns)));
        return toWrite(chooser, suggested);
    }

    @Override
    public Optional<Path> folderToExport(Path suggested) {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle(TEXTS.text("export.title"));
        chooser.setInitialDirectory(Files.isDirectory(suggested) ? suggested.toFile() : null);
        return Optional.ofNullable(chooser.showDialog(owner)).map(File::toPath);
    }

    private Optional<Path> toWrite(FileChooser chooser, Path suggested) {
        chooser.setInitialFileName(String.valueOf(suggested.getFileName()));
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Answer saveChanges(String name) {
        return keepOrDiscard("unsaved", name);
    }

    @Override
    public Answer recover(String name) {
        return keepOrDiscard("recover", name);
    }

    @Override
    public boolean overwrite(Message why) {
        return confirm("overwrite", why);
    }

    @Override
    public boolean write(Message targets) {
        return confirm("write", targets);
    }

    @Override
    public boolean discard(Message input) {
        return confirm("discard", input);
    }

    @Override
    public void tell(Message failure) {
        ask(TEXTS.text("failed"), failure.text(), button("close", ButtonBar.ButtonData.OK_DONE));
    }

    @Override
    public void warn(Message heading, Message detail) {
        ask(heading.text(), detail.text(), button("close", ButtonBar.ButtonData.OK_DONE));
    }

    /** Shows something to read. */
    public void inform(String heading, Region content) {
        Modal.await(dialog(heading, content, button("close", ButtonBar.ButtonData.CANCEL_CLOSE)));
    }

    private boolean confirm(String topic, Message detail) {
        ButtonType yes = button(topic + ".yes", ButtonBar.ButtonData.OTHER);
        ButtonType cancel = button("cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
        Dialog<ButtonType> dialog = dialog(TEXTS.text(topic + ".question"), paragraph(detail.text()), yes, cancel);
        // Cancel has the focus, since a stray key must not be what replaces a file or drops input.
        dialog.setOnShown(event -> Platform.runLater(dialog.getDialogPane().lookupButton(cancel)::requestFocus));
        return Modal.await(dialog).equals(Optional.of(yes));
    }

    private Answer keepOrDiscard(String topic, String name) {
        ButtonType keep = button(topic + ".keep", ButtonBar.ButtonData.YES);
        ButtonType discard = button(topic + ".discard", ButtonBar.ButtonData.NO);
        ButtonType cancel = button(topic + ".cancel", ButtonBar.ButtonData.CANCEL_CLOSE);
        ButtonType chosen =
                ask(TEXTS.text(topic + ".question", name), TEXTS.text(topic + ".detail"), keep, discard, cancel);
        return Map.of(keep, Answer.KEEP, discard, Answer.DISCARD).getOrDefault(chosen, Answer.CANCEL);
    }

    private ButtonType ask(String question, String detail, ButtonType... buttons) {
        return Modal.await(dialog(question, paragraph(detail), buttons)).orElse(ButtonType.CANCEL);
    }

    private Dialog<ButtonType> dialog(String question, Region detail, ButtonType... buttons) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(TEXTS.text("dialog.title"));
        dialog.setHeaderText(question);
        DialogPane pane = dialog.getDialogPane();
        pane.setContent(detail);
        pane.getButtonTypes().setAll(buttons);
        Appearance.inherit(pane, owner.getScene());
        return dialog;
    }

    private static Region paragraph(String detail) {
        return Parts.paragraph(detail, "dialog-detail");
    }

    private static ButtonType button(String key, ButtonBar.ButtonData role) {
        return new ButtonType(TEXTS.text(key), role);
    }

    private static FileChooser chooser(String title, Path folder) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(TEXTS.text(title));
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter(TEXTS.text("filter.pipelines"), "*.json"));
        return chooser;
    }
}
