package org.tideline.drawing.timeline;

/** The event times and the arrival times that a timeline shows. */
public record Viewport(Span times, Span arrivals) {}
