package org.tideline.ui.controls;

import javafx.scene.Node;
import javafx.scene.control.SplitPane;

/** Parts side by side that keep their shares as the width changes. A plain split pane would squeeze one of them. */
public final class ProportionalSplit extends SplitPane {
    private double width;

    public ProportionalSplit(Node... parts) {
        super(parts);
    }

    @Override
    protected void layoutChildren() {
        double[] shares = getDividerPositions();
        super.layoutChildren();
        if (getWidth() != width) {
            width = getWidth();
            setDividerPositions(shares);
            super.layoutChildren();
        }
    }
}
