package org.tideline.engine.source;

import org.tideline.engine.text.Message;

/**
 * A row that cannot be read, or has no usable time.
 *
 * @param before the index, in its batch, of the event that follows it
 */
public record InvalidRow(int before, long line, Message reason, String text) {}
