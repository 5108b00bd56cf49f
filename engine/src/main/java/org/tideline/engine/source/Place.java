package org.tideline.engine.source;

/**
 * Where a record stood in a live input.
 *
 * @param offset Kafka's, or the number of a line
 * @param digest of a line's text, by which a file that was replaced can be told from the one that was read
 */
public record Place(int partition, long offset, int digest) {}
