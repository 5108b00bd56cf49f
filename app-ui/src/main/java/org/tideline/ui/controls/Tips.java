package org.tideline.ui.controls;

import java.util.function.Supplier;
import javafx.event.EventHandler;
import javafx.scene.Node;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.util.Duration;

/** Tooltips that are made only once the pointer comes, since each is a window of its own. */
public final class Tips {
    private static final double WIDEST = 380;

    private Tips() {}

    public static void attach(Node node, Supplier<String> text) {
        node.addEventHandler(MouseEvent.MOUSE_ENTERED, new EventHandler<MouseEvent>() {
            @Override
            public void handle(MouseEvent first) {
                node.removeEventHandler(MouseEvent.MOUSE_ENTERED, this);
                Tooltip tip = new Tooltip(text.get());
                tip.setWrapText(true);
                tip.setMaxWidth(WIDEST);
                tip.setShowDelay(Duration.millis(600));
                tip.setShowDuration(Duration.INDEFINITE);
                tip.setConsumeAutoHidingEvents(false);
                node.addEventHandler(MouseEvent.MOUSE_ENTERED, again -> tip.setText(text.get()));
                Tooltip.install(node, tip);
            }
        });
    }
}
