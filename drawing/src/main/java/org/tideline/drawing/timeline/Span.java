package org.tideline.drawing.timeline;

/** A stretch of time in milliseconds. */
public record Span(double from, double to) {
    private static final double SHORTEST_MILLIS = 10;
    private static final double LONGEST_MILLIS = 4e14;

    static Span of(long from, long to) {
        return new Span((double) from, (double) to);
    }

    public double length() {
        return to - from;
    }

    public Span shifted(double by) {
        return new Span(from + by, to + by);
    }

    /** Longer or shorter by a factor, with the pivot staying where it is. */
    public Span scaled(double factor, double pivot) {
        double allowed = Math.max(SHORTEST_MILLIS, Math.min(LONGEST_MILLIS, length() * factor)) / length();
        return new Span(pivot + (from - pivot) * allowed, pivot + (to - pivot) * allowed);
    }

    Span including(long time) {
        return new Span(Math.min(from, (double) time), Math.max(to, (double) time));
    }

    /** With a margin at each end, as a share of its length. */
    Span padded(double before, double after) {
        double length = length() > 0 ? Math.max(length(), SHORTEST_MILLIS * 10) : 20_000;
        return new Span(from - length * before, to + length * after);
    }
}
