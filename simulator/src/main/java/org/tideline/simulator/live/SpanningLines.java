package org.tideline.simulator.live;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.tape.Entry;

/** Holds the lines of a record whose quoted cell has not been closed yet. */
final class SpanningLines {
    private static final Texts TEXTS = Texts.of(SpanningLines.class);

    /** A stray quotation mark must not hold up the input for ever. */
    private static final int MOST_LINES = 1000;

    private final Predicate<String> endsInQuotes;
    private final Message origin;
    private final List<Entry.Data> held = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    SpanningLines(Predicate<String> endsInQuotes, Message origin) {
        this.endsInQuotes = endsInQuotes;
        this.origin = origin;
    }

    /** Whether this next line is inside a quoted cell, or may open one. */
    boolean concerns(String line) {
        return !held.isEmpty() || line.indexOf('"') >= 0;
    }

    Optional<Message> waiting() {
        return held.stream().findFirst().map(line -> TEXTS.message("waits.quote", origin, line.offset(), MOST_LINES));
    }

    /** Takes the line, and says whether the next one is to be waited for. */
    boolean hold(Entry.Data record, String line) {
        held.add(record);
        text.append(line).append('\n');
        return held.size() < MOST_LINES
                && text.length() <= LineCutter.LONGEST_LINE
                && (line.indexOf('"') < 0 || endsInQuotes.test(text.toString()));
    }

    List<Entry.Data> release() {
        List<Entry.Data> all = List.copyOf(held);
        held.clear();
        text.setLength(0);
        return all;
    }
}
