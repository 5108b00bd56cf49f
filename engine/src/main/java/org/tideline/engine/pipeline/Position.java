package org.tideline.engine.pipeline;

/** Where a node's top left corner is on the canvas. */
public record Position(double x, double y) {}
