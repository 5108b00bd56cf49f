package org.tideline.simulator.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.csv.Heading;
import org.tideline.simulator.tape.Entry;

/** Passes over the title and header that a table may start with. A file that starts anew may repeat them, or may not. */
final class LinesAbove {
    private static final Texts TEXTS = Texts.of(LinesAbove.class);

    private final Heading heading;
    private final Message origin;
    private final Consumer<Entry.Data> rows;
    private final List<Entry.Data> doubtful = new ArrayList<>();
    private boolean aboveRows;

    /** All other lines go to {@code rows}, in their order. */
    LinesAbove(Heading heading, Message origin, Consumer<Entry.Data> rows) {
        this.heading = heading;
        this.origin = origin;
        this.rows = rows;
    }

    /** @throws DataException if it is the header padded or in another order, below which values would be misread */
    void add(Entry.Data line, String text) {
        aboveRows |= line.offset() == 1;
        if (aboveRows && line.offset() > 0) {
            examine(line, text);
        } else {
            rows.accept(line);
        }
    }

    /** Waits no longer for a header. */
    void release() {
        doubtful.forEach(rows);
        doubtful.clear();
    }

    Optional<Message> waiting() {
        return doubtful.stream().findFirst().map(line -> TEXTS.message("waits.title", origin, line.offset()));
    }

    private void examine(Entry.Data line, String text) {
        switch (heading.kindOf(line.offset(), text)) {
            case TITLE -> {
                // Should those before it be rows, a blank line may lie inside one of their cells.
                if (!doubtful.isEmpty()) {
                    doubtful.add(line);
                }
            }
            case DOUBTFUL -> doubtful.add(line);
            case HEADER -> {
                doubtful.clear();
                aboveRows = false;
            }
            case ROW -> {
                release();
                aboveRows = false;
                rows.accept(line);
            }
            case PADDED_HEADER -> throw new DataException(TEXTS.message("padded", origin, line.offset()));
            case REORDERED_HEADER ->
                throw new DataException(TEXTS.message(
                        "reordered", origin, line.offset(), Hints.excerpt(text), Hints.excerpt(heading.header())));
        }
    }
}
