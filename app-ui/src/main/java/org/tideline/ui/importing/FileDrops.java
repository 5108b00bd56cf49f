package org.tideline.ui.importing;

import java.nio.file.Path;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.input.DragEvent;
import javafx.scene.input.TransferMode;

/** Lets a file be dropped anywhere on a window. */
public final class FileDrops {
    private FileDrops() {}

    public static void accept(Scene scene, Consumer<Path> open) {
        scene.addEventHandler(DragEvent.DRAG_OVER, event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.addEventHandler(DragEvent.DRAG_DROPPED, event -> {
            if (event.getDragboard().hasFiles()) {
                // Any question must wait until the program that the file comes from has been let go.
                event.getDragboard().getFiles().stream()
                        .findFirst()
                        .ifPresent(file -> Platform.runLater(() -> open.accept(file.toPath())));
                event.setDropCompleted(true);
            }
        });
    }
}
