package org.tideline.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Takes an event file through its preview. */
abstract class WithAnEventFile extends InTheWindow {
    /** With windows of 10 s, the order on line 5 needs a delay of 2.001 s, and that on line 9 one of 11.001 s. */
    static final String ORDERS = """
            order,user,time,amount
            a1,ann,1s,1
            a2,bob,2s,2
            a3,ann,12s,3
            =a4,ann,3s,4
            a5,bob,15s,5
            a6,ann,18s,6
            a7,bob,21s,7
            a8,bob,4s,8
            a9,ann,never,9
            a10,ann,400s,1
            """;

    Path write(String name, String content) throws IOException {
        return Files.writeString(folder.resolve(name), content);
    }

    /** Through File > Open. */
    Scene preview(Path file) {
        questions.file = file;
        clickOn("File").clickOn("Open…");
        return preview();
    }

    Scene preview() {
        Supplier<Optional<Window>> window = () -> Window.getWindows().stream()
                .filter(each -> each.getScene().lookup("#import-create") != null)
                .findFirst();
        await(() -> window.get().isPresent());
        targetWindow(onUi(window::get).orElseThrow());
        return targetWindow().getScene();
    }

    void awaitText(Scene scene, String part) {
        await(() -> textsIn(scene.getRoot()).stream().anyMatch(text -> text.contains(part)));
    }

    void create(Scene preview) {
        awaitText(preview, "Counts");
        clickOn("#import-create");
        await(() -> !preview.getWindow().isShowing());
        targetWindow(stage);
        interact(stage::requestFocus);
        settle();
    }
}
