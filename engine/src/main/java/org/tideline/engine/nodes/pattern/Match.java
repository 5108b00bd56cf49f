package org.tideline.engine.nodes.pattern;

import org.tideline.engine.buffer.HeldRow;

/** A partial or complete match. Those that started earlier come first, and of those the longest. */
record Match(long id, Trail trail) implements Comparable<Match> {
    HeldRow first() {
        return trail.first;
    }

    @Override
    public int compareTo(Match other) {
        int byStart = HeldRow.BY_TIME.compare(first(), other.first());
        if (byStart != 0) {
            return byStart;
        }
        return trail.length != other.trail.length
                ? Integer.compare(other.trail.length, trail.length)
                : Long.compare(id, other.id);
    }
}
