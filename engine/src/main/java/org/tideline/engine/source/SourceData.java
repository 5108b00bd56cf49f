package org.tideline.engine.source;

import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tideline.engine.data.Schema;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.TimeStyle;

/** The events of one source, described but not yet read. Any number of runs may read them at once. */
public interface SourceData {
    /** The fields, with those that hold the event time and the arrival time as TIMESTAMP. */
    Schema schema();

    /** How the times were spelled. */
    TimeStyle timeStyle();

    /** What to call the data in a message about one of its lines: a file's name, say. */
    Message origin();

    default Message describeLine(long line) {
        return Texts.of(SourceData.class).message("line", origin(), line);
    }

    /** The file whose content decides the events, if the pipeline does not hold them itself. */
    default Optional<Path> file() {
        return Optional.empty();
    }

    /** What was worked out about the data, such as its separator, as sentences for the user. */
    List<Message> findings();

    /** The same as properties of the source's node, with values as in a pipeline file. Saved, they end the guessing. */
    default Map<String, Object> foundProperties() {
        return Map.of();
    }

    /** The top-level fields that have shown no value, and are STRING for want of any. */
    default List<String> emptyFields() {
        return List.of();
    }

    /**
     * Reads further into the data than planning does, for a field or a type that the first rows did not show.
     *
     * @return whether planning again would describe the data differently
     */
    default boolean lookFurther() {
        return false;
    }

    /**
     * Starts reading from the first event.
     *
     * @param wanted the fields that the pipeline uses; the others are left NULL
     */
    EventReader open(BitSet wanted);

    /** Reads to the end, so that any {@link SourceRevised} comes now and not in the middle of a run. */
    default void settle(BitSet wanted) {
        try (EventReader reader = open(wanted)) {
            while (reader.next() != null) {
                // Only what the reader learns on its way is wanted.
            }
        }
    }
}
