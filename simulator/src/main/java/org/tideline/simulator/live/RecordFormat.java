package org.tideline.simulator.live;

import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.tideline.engine.data.Type;
import org.tideline.simulator.events.Findings;
import org.tideline.simulator.events.HeldText;
import org.tideline.simulator.events.Survey;
import org.tideline.simulator.tape.Entry;

/** How one live source's records hold events. */
public interface RecordFormat {
    /**
     * The lines that show the fields, each with its line break.
     *
     * @param recorded those of the input that was recorded, if there is any
     * @throws TidelineException if nothing says what the fields are
     */
    String example(Supplier<Optional<String>> recorded);

    Survey survey(HeldText example, Findings findings);

    /** The fields whose types are fixed beforehand. */
    Map<String, Type> declared();

    /** A record's text as the one line that the parser reads. */
    default String lineOf(Entry.Data record, String text) {
        return text;
    }

    /** Whether its records are those of a topic, and not lines. */
    default boolean hasPartitions() {
        return false;
    }
}
