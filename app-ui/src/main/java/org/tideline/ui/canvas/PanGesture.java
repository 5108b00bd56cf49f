package org.tideline.ui.canvas;

import javafx.geometry.Point2D;

/** Keeps the point that was grabbed under the pointer. */
record PanGesture(Viewport viewport, Point2D grip) implements Gesture {
    @Override
    public void drag(Point2D to) {
        Point2D moved = to.subtract(grip).multiply(viewport.zoom());
        viewport.pan(moved.getX(), moved.getY());
    }

    @Override
    public void drop(Point2D at) {}

    @Override
    public void cancel() {}
}
