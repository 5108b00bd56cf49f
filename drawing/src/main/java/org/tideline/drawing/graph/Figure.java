package org.tideline.drawing.graph;

/**
 * One live line of a card.
 *
 * @param tone a style class for the value
 */
public record Figure(String label, String value, String tone) {}
