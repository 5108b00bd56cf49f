package org.tideline.ui.controls;

import java.util.List;
import java.util.Optional;
import javafx.event.Event;
import javafx.event.EventHandler;
import javafx.scene.control.Dialog;
import javafx.scene.input.InputEvent;
import javafx.scene.input.MouseEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;
import javafx.stage.WindowEvent;

/** Shows a dialog that must be answered before any other window can be used. */
public final class Modal {
    private Modal() {}

    public static <T> Optional<T> await(Dialog<T> dialog) {
        if (!System.getProperty("os.name").equals("Linux")) {
            return dialog.showAndWait();
        }
        // Under GTK a modal dialog fixes the other windows' sizes, which un-maximises them.
        dialog.initModality(Modality.NONE);
        Stage stage = (Stage) dialog.getDialogPane().getScene().getWindow();
        keepPlaceAndSize(stage);
        List<Window> others = List.copyOf(Window.getWindows());
        EventHandler<Event> block = event -> {
            if (event instanceof InputEvent || event.getEventType().equals(WindowEvent.WINDOW_CLOSE_REQUEST)) {
                event.consume();
            }
            if (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)) {
                stage.requestFocus();
            }
        };
        others.forEach(window -> window.addEventFilter(Event.ANY, block));
        try {
            return dialog.showAndWait();
        } finally {
            others.forEach(window -> window.removeEventFilter(Event.ANY, block));
        }
    }

    /** Over a maximised window, one of fixed size opens in the screen's corner, and any other at its minimum size. */
    private static void keepPlaceAndSize(Stage stage) {
        stage.setResizable(true);
        stage.addEventHandler(WindowEvent.WINDOW_SHOWN, event -> {
            stage.setMinWidth(stage.getWidth());
            stage.setMinHeight(stage.getHeight());
        });
    }
}
