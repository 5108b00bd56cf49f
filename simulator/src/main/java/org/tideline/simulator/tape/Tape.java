package org.tideline.simulator.tape;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.text.Message;

/** What one live source has received. */
public interface Tape {
    /** How many records show a source's fields. */
    int EXAMPLE_RECORDS = 1000;

    Reader open();

    /** The lines from which the source's fields are worked out, if the tape has any to show. */
    default Optional<String> example() {
        return firstLines();
    }

    default Optional<String> firstLines() {
        StringBuilder lines = new StringBuilder();
        int count = 0;
        try (Reader reader = open()) {
            for (Round round = reader.next(); round != null && count < EXAMPLE_RECORDS; round = reader.next()) {
                for (Entry entry : round.entries()) {
                    if (entry instanceof Entry.Data data && count++ < EXAMPLE_RECORDS) {
                        String text = data.text();
                        lines.append(text == null || data.flaw() != null ? "" : asOneLine(text));
                        lines.append('\n');
                    }
                }
            }
        }
        return count == 0 ? Optional.empty() : Optional.of(lines.toString());
    }

    default Optional<Path> file() {
        return Optional.empty();
    }

    /** A record may hold JSON that is spread over lines. */
    static String asOneLine(String text) {
        return text.replace('\n', ' ').replace('\r', ' ');
    }

    /** One pass over a tape. */
    interface Reader extends AutoCloseable {
        /** Null if no round is waiting. The last round of a finished tape {@linkplain Round#isLast says so}. */
        @Nullable
        Round next();

        /** For whoever is waiting for rows. Nobody is, if the tape is finished. */
        default void tell(Message news) {}

        default double progress() {
            return 0;
        }

        @Override
        default void close() {}
    }
}
