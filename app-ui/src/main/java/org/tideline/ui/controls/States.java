package org.tideline.ui.controls;

import javafx.css.PseudoClass;
import javafx.scene.Node;

/** Tells the stylesheet what state a node is in. */
public final class States {
    private States() {}

    public static void set(Node node, String pseudoClass, boolean on) {
        node.pseudoClassStateChanged(PseudoClass.getPseudoClass(pseudoClass), on);
    }
}
