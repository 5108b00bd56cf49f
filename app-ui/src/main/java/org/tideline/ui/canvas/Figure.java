package org.tideline.ui.canvas;

/**
 * One live line of a card.
 *
 * @param tone a style class for the value
 */
record Figure(String label, String value, String tone) {}
