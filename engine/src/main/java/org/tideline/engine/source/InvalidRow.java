package org.tideline.engine.source;

import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;

/**
 * A row that cannot be read, or has no usable time.
 *
 * @param before the index, in its batch, of the event that follows it
 */
public record InvalidRow(int before, long line, Message reason, String text) {
    /** As it leaves by a source's port. */
    public static Row asRow(long line, Message reason, String text) {
        return Row.of(SourceParameters.INVALID_ROWS, line, reason.text(), text);
    }

    /** What ends a run in which that port leads nowhere. */
    public static Message unwired(String source, Message place, Message reason) {
        return Texts.of(InvalidRow.class)
                .message("invalidRow", place, reason, new Port(source, SourceParameters.INVALID).toString());
    }
}
