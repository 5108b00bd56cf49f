package org.tideline.ui.controls;

import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ToggleButton;

/** Moves the keyboard's focus. */
public final class Focus {
    private Focus() {}

    /** Focuses the first control in there that can take it, and says whether there was one. */
    public static boolean enter(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return false;
        }
        if (node.isFocusTraversable() && !(node instanceof ToggleButton toggle && !toggle.isSelected())) {
            node.requestFocus();
            return true;
        }
        return node instanceof Parent parent
                && parent.getChildrenUnmodifiable().stream().anyMatch(Focus::enter);
    }
}
