package org.tideline.drawing.shape;

/** A place in pixels. */
public record Point(double x, double y) {}
