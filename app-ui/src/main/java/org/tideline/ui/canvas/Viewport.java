package org.tideline.ui.canvas;

import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.layout.Region;
import javafx.scene.transform.Scale;
import javafx.scene.transform.Translate;

/** Which part of the graph is in view. It keeps the whole graph in view until the user pans, zooms or edits. */
final class Viewport {
    private static final double LEAST_ZOOM = 0.1;
    private static final double MOST_ZOOM = 3;
    private static final double MARGIN = 18;

    private final Region frame;
    private final GraphView graph;
    private final Scale scale = new Scale();
    private final Translate shift = new Translate(MARGIN, MARGIN);
    private double naturalZoom = 1;
    private boolean fitting = true;

    Viewport(Region frame, GraphView graph) {
        this.frame = frame;
        this.graph = graph;
        scale.yProperty().bind(scale.xProperty());
        graph.getTransforms().addAll(shift, scale);
    }

    /** Runs whenever another part of the graph comes into view. */
    void onChange(Runnable listener) {
        graph.localToParentTransformProperty().subscribe(transform -> listener.run());
        frame.layoutBoundsProperty().subscribe(bounds -> listener.run());
    }

    double zoom() {
        return scale.getX();
    }

    /** In the graph's coordinates. */
    Bounds visible() {
        return graph.parentToLocal(new BoundingBox(0, 0, frame.getWidth(), frame.getHeight()));
    }

    /** The zoom that fitting does not go beyond. */
    void setNaturalZoom(double zoom) {
        naturalZoom = zoom;
        fit();
    }

    void fit() {
        fitting = true;
        frame.requestLayout();
    }

    /** Stops following the graph's extent. */
    void hold() {
        fitting = false;
    }

    /** To be called once the cards have their sizes. */
    void settle() {
        Bounds extent = graph.extentProperty().get();
        if (!fitting) {
            return;
        }
        if (extent.isEmpty()) {
            scale.setX(naturalZoom);
            shift.setX(MARGIN);
            shift.setY(MARGIN);
            return;
        }
        double across = (frame.getWidth() - 2 * MARGIN) / extent.getWidth();
        double down = (frame.getHeight() - 2 * MARGIN) / extent.getHeight();
        scale.setX(Math.max(LEAST_ZOOM, Math.min(naturalZoom, Math.min(across, down))));
        place(new Point2D(extent.getCenterX(), extent.getCenterY()), middle());
    }

    void centreOn(Point2D point) {
        hold();
        place(point, middle());
    }

    void pan(double right, double down) {
        hold();
        shift.setX(shift.getX() + right);
        shift.setY(shift.getY() + down);
    }

    void zoomBy(double factor) {
        zoomBy(factor, middle());
    }

    /** What is under {@code pivot}, a point of the frame, stays there. */
    void zoomBy(double factor, Point2D pivot) {
        hold();
        Point2D under = graph.parentToLocal(pivot);
        scale.setX(Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom() * factor)));
        place(under, pivot);
    }

    /** Pans just far enough to show this part of the graph. */
    void reveal(Bounds part) {
        Bounds shown = graph.localToParent(part);
        double right = overhang(shown.getMinX(), shown.getMaxX(), frame.getWidth());
        double down = overhang(shown.getMinY(), shown.getMaxY(), frame.getHeight());
        if (right != 0 || down != 0) {
            pan(right, down);
        }
    }

    private static double overhang(double start, double end, double room) {
        if (start < 0) {
            return MARGIN - start;
        }
        return end > room ? room - MARGIN - end : 0;
    }

    private Point2D middle() {
        return new Point2D(frame.getWidth() / 2, frame.getHeight() / 2);
    }

    private void place(Point2D inGraph, Point2D inFrame) {
        shift.setX(Math.rint(inFrame.getX() - inGraph.getX() * zoom()));
        shift.setY(Math.rint(inFrame.getY() - inGraph.getY() * zoom()));
    }
}
