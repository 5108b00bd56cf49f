package org.tideline.simulator.events;

import org.tideline.engine.text.Message;
import org.tideline.simulator.chunks.TextSource;
import org.tideline.simulator.chunks.TextStream;

/** Text in memory. */
public record HeldText(String text, Message origin) implements TextSource {
    @Override
    public TextStream open() {
        return TextStream.of(text);
    }
}
