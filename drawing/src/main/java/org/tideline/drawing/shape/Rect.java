package org.tideline.drawing.shape;

/** A rectangle in pixels, with y running down. */
public record Rect(double left, double top, double right, double bottom) {
    public static Rect around(double x, double y, double radius) {
        return new Rect(x - radius, y - radius, x + radius, y + radius);
    }

    public static Rect of(Point point) {
        return around(point.x(), point.y(), 0);
    }

    public double width() {
        return right - left;
    }

    public double height() {
        return bottom - top;
    }

    public double centreX() {
        return (left + right) / 2;
    }

    public double centreY() {
        return (top + bottom) / 2;
    }

    public Rect grown(double by) {
        return new Rect(left - by, top - by, right + by, bottom + by);
    }

    public boolean contains(double x, double y) {
        return x >= left && x <= right && y >= top && y <= bottom;
    }

    public boolean contains(Rect other) {
        return contains(other.left, other.top) && contains(other.right, other.bottom);
    }

    public boolean overlaps(Rect other) {
        return left < other.right && other.left < right && top < other.bottom && other.top < bottom;
    }

    /** The smallest that holds both. */
    public Rect joined(Rect other) {
        return new Rect(
                Math.min(left, other.left),
                Math.min(top, other.top),
                Math.max(right, other.right),
                Math.max(bottom, other.bottom));
    }

    /** The part that is inside the other. */
    public Rect within(Rect other) {
        return new Rect(other.clampX(left), other.clampY(top), other.clampX(right), other.clampY(bottom));
    }

    public double clampX(double x) {
        return Math.max(left, Math.min(right, x));
    }

    public double clampY(double y) {
        return Math.max(top, Math.min(bottom, y));
    }
}
