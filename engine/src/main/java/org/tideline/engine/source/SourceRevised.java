package org.tideline.engine.source;

/**
 * Far into its data a source has learnt something that voids the run so far, such as a decimal in a column of integers
 * or arrivals out of order. It remembers this, so planning and running the pipeline again gives the right result.
 */
public final class SourceRevised extends RuntimeException {}
