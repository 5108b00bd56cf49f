package org.tideline.ui.canvas;

import javafx.geometry.Point2D;

/** One drag of the mouse. Its points are the graph's. After any number of {@link #drag}s comes one of the other two. */
public interface Gesture {
    void drag(Point2D to);

    void drop(Point2D at);

    void cancel();
}
