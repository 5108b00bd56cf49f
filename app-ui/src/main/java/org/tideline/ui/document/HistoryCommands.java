package org.tideline.ui.document;

import java.util.List;
import javafx.event.EventHandler;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.tideline.engine.text.Texts;
import org.tideline.ui.controls.Command;

/** Undo and redo, for any window that edits the document. */
public final class HistoryCommands {
    private static final Texts TEXTS = Texts.of(HistoryCommands.class);
    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.valueOf("Shortcut+Shift+Z"), KeyCombination.valueOf("Shortcut+Y"));

    private HistoryCommands() {}

    public static List<Command> of(Document document) {
        return List.of(
                new Command(TEXTS.text("undo"), UNDO, document.canUndoProperty(), document::undo),
                new Command(TEXTS.text("redo"), REDO.get(0), document.canRedoProperty(), document::redo));
    }

    /** Gives the keys to the document before a text field can take them: what is typed there is in its history too. */
    public static EventHandler<KeyEvent> keys(Document document) {
        return event -> {
            if (UNDO.match(event)) {
                event.consume();
                document.undo();
            } else if (REDO.stream().anyMatch(keys -> keys.match(event))) {
                event.consume();
                document.redo();
            }
        };
    }
}
