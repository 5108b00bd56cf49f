package org.tideline.drawing.shape;

/** Maps values, such as times, onto pixels and back. */
public record Scale(double from, double to, double fromPixel, double toPixel) {
    /** Far outside any picture, yet near enough for a painter's arithmetic. */
    private static final double FARTHEST_PIXEL = 20_000;

    public double pixel(double value) {
        double pixel = fromPixel + (value - from) / (to - from) * (toPixel - fromPixel);
        return Math.max(-FARTHEST_PIXEL, Math.min(FARTHEST_PIXEL, pixel));
    }

    public double pixel(long value) {
        return pixel((double) value);
    }

    public double value(double pixel) {
        return from + (pixel - fromPixel) / (toPixel - fromPixel) * (to - from);
    }

    public double valuesPerPixel() {
        return Math.abs((to - from) / (toPixel - fromPixel));
    }
}
