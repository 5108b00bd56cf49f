package org.tideline.simulator.live;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.tideline.simulator.tape.Entry;

/** Holds the lines of a record whose quoted cell has not been closed yet. */
final class SpanningLines {
    /** A stray quotation mark must not hold up the input for ever. */
    private static final int MOST_LINES = 1000;

    private final Predicate<String> endsInQuotes;
    private final List<Entry.Data> held = new ArrayList<>();
    private final StringBuilder text = new StringBuilder();

    SpanningLines(Predicate<String> endsInQuotes) {
        this.endsInQuotes = endsInQuotes;
    }

    boolean isEmpty() {
        return held.isEmpty();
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
