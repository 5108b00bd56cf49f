package org.tideline.drawing.shape;

/**
 * The room for a picture, in pixels.
 *
 * @param em the size of ordinary type, which all marks and margins follow
 */
public record Sheet(double width, double height, double em) {
    public Rect bounds() {
        return new Rect(0, 0, width, height);
    }

    public Lettering small() {
        return new Lettering(em * 0.87, false);
    }

    public Lettering smallBold() {
        return new Lettering(em * 0.87, true);
    }

    /** A text in small type. */
    public Shape.Text label(String text, double x, double y, Shape.Anchor anchor, Role colour) {
        return new Shape.Text(text, x, y, anchor, small(), colour.ink());
    }

    public Shape.Text boldLabel(String text, double x, double y, Shape.Anchor anchor, Role colour) {
        return new Shape.Text(text, x, y, anchor, smallBold(), colour.ink());
    }
}
