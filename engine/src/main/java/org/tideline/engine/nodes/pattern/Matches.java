package org.tideline.engine.nodes.pattern;

import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.tideline.engine.buffer.HeldRow;

/** One key's matches by position, so that a row costs nothing for those that only go on waiting. */
final class Matches {
    /** No group is empty. Complete matches wait here too, while an earlier one could make the skip discard them. */
    final NavigableMap<Position, NavigableSet<Match>> groups = new TreeMap<>();

    void add(Position position, Match match) {
        groups.computeIfAbsent(position, absent -> new TreeSet<>()).add(match);
    }

    int size() {
        int size = 0;
        for (NavigableSet<Match> group : groups.values()) {
            size += group.size();
        }
        return size;
    }

    /** Takes out those before a position whose first rows are early enough. The visitor must not call this. */
    void removeEarly(Position before, Predicate<HeldRow> early, BiConsumer<Position, Match> visitor) {
        groups.headMap(before).entrySet().removeIf(entry -> {
            NavigableSet<Match> group = entry.getValue();
            while (!group.isEmpty() && early.test(group.first().first())) {
                visitor.accept(entry.getKey(), group.pollFirst());
            }
            return group.isEmpty();
        });
    }

    /** Whether a match is complete, or has started so long before this time that its own is up. */
    boolean mayChangeBy(long time, long withinMillis, Position complete) {
        for (Map.Entry<Position, NavigableSet<Match>> group : groups.entrySet()) {
            if (group.getKey().step() == complete.step()
                    || group.getValue().first().first().time() + withinMillis <= time) {
                return true;
            }
        }
        return false;
    }

    boolean hasPartialStartedBefore(Match match, Position complete) {
        return groups.headMap(complete).values().stream()
                .anyMatch(group -> HeldRow.BY_TIME.compare(group.first().first(), match.first()) < 0);
    }
}
