package org.tideline.ui.form;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.parameter.ValueKind;
import org.tideline.engine.pipeline.Node;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Glyph;
import org.tideline.ui.controls.Parts;
import org.tideline.ui.graph.FilePaths;

/** A path, typed or picked. A picked one is made relative to the pipeline, if that has a file. */
final class FileEditor implements Editor {
    private static final Texts TEXTS = Texts.of(FileEditor.class);

    private final TextEditor text;
    private final HBox view;

    FileEditor(Slot slot, ValueKind.File kind) {
        text = new TextEditor(slot);
        Button browse = Glyph.button("folder", TEXTS.text("file.choose"), () -> choose(slot, kind));
        view = Parts.styled(new HBox(Parts.growing(text.view()), browse), "line");
        text.view().textProperty().subscribe((before, typed) -> {
            if (!slot.isQuiet()) {
                nodeOf(slot).ifPresent(guesses(slot)::guess);
            }
        });
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public void show(@Nullable Object json) {
        text.show(json);
    }

    private void choose(Slot slot, ValueKind.File kind) {
        Path folder = slot.document().folder();
        FileChooser chooser = new FileChooser();
        chooser.setTitle(TEXTS.text("file.choose"));
        chooser.setInitialDirectory(Files.isDirectory(folder) ? folder.toFile() : null);
        File chosen = kind.written()
                ? chooser.showSaveDialog(text.view().getScene().getWindow())
                : chooser.showOpenDialog(text.view().getScene().getWindow());
        if (chosen != null) {
            boolean saved = slot.document().fileProperty().get() != null;
            String path = FilePaths.spelled(saved ? FilePaths.relative(chosen.toPath(), folder) : chosen.toPath());
            slot.quietly(() -> text.show(path));
            slot.set(path);
            nodeOf(slot)
                    .map(node -> guesses(slot).nameAfter(node, chosen.toPath()))
                    .ifPresent(guesses(slot)::guess);
        }
    }

    private static Optional<Node> nodeOf(Slot slot) {
        return slot.subject() instanceof NodeSubject subject ? subject.edited() : Optional.empty();
    }

    private static EventFileGuesses guesses(Slot slot) {
        return new EventFileGuesses(slot.document(), Platform::runLater);
    }
}
