package org.tideline.drawing.shape;

/** What a colour is for. The painter's theme says which colour that is. */
public enum Role {
    PAPER,
    TEXT,
    MUTED,
    GRID,
    EVENT,
    UPDATE,
    LATE,
    WINDOW,
    WATERMARK;

    public Ink ink() {
        return ink(1);
    }

    public Ink ink(double opacity) {
        return new Ink(this, opacity);
    }
}
