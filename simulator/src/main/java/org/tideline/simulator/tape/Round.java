package org.tideline.simulator.tape;

import java.util.List;

/**
 * Entries that arrived together. One without entries says that nothing came up to and including this time.
 *
 * @param at the wall clock, or {@link Row#NO_TIME} for sample events, which never arrived
 */
public record Round(long at, List<Entry> entries) {
    public static Round of(long at, Entry entry) {
        return new Round(at, List.of(entry));
    }

    /** Whether nothing follows it. */
    public boolean isLast() {
        return !entries.isEmpty() && entries.get(entries.size() - 1) instanceof Entry.Mark mark && mark.isLast();
    }

    /** Whether anything came from the other end. A run may be stopped before it has reached it. */
    public boolean showsConnection() {
        return !entries.isEmpty() && !(entries.get(0) instanceof Entry.Mark mark && mark.isLast());
    }
}
