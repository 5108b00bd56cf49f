package org.tideline.simulator.state;

/** One figure, as it was when a step was over. */
public record Reading(int step, long clock, long value) {}
