package org.tideline.simulator.chunks;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Optional;
import org.tideline.engine.text.Message;

/** Text that can be read any number of times. */
public interface TextSource {
    /** What to call it in a message. */
    Message origin();

    /** Text that is in no file never changes. */
    default Optional<Path> file() {
        return Optional.empty();
    }

    /** Throws a {@link DataException} if it cannot be read. */
    TextStream open();

    /** Why a read failed, as a sentence. */
    default Message explain(IOException failure) {
        throw new UncheckedIOException(failure);
    }
}
