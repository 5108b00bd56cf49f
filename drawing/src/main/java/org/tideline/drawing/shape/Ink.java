package org.tideline.drawing.shape;

/** A colour, with an opacity from 0 to 1. */
public record Ink(Role role, double opacity) {
    public Style fill() {
        return new Style(this, null, 0, false);
    }

    public Style line(double width) {
        return new Style(null, this, width, false);
    }
}
