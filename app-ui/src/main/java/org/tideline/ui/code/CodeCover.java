package org.tideline.ui.code;

import java.util.List;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.tideline.ui.controls.Command;
import org.tideline.ui.controls.Notices;
import org.tideline.ui.document.Document;

/** The pane below the canvas, which the Code panel covers while it is wanted. That panel is made on first use. */
public final class CodeCover extends StackPane implements AutoCloseable {
    private final BooleanProperty shown = new SimpleBooleanProperty();
    private @Nullable CodePanel panel;

    public CodeCover(Region covered, Document document, Notices notices) {
        super(covered);
        setMinHeight(160);
        covered.visibleProperty().bind(shown.not());
        shown.subscribe(wanted -> {
            if (wanted && panel == null) {
                panel = new CodePanel(document, notices, () -> shown.set(false));
                panel.visibleProperty().bind(shown);
                getChildren().add(panel);
            }
        });
    }

    public BooleanProperty shownProperty() {
        return shown;
    }

    /** For commands whose outcome appears in the covered pane. */
    public List<Command> uncovering(List<Command> commands) {
        return commands.stream()
                .map(command -> command.startingWith(() -> shown.set(false)))
                .toList();
    }

    @Override
    public void close() {
        if (panel != null) {
            panel.close();
        }
    }
}
