package org.tideline.engine.windowing;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;

/** The sessions of one key. No two touch. */
final class SessionSet<C> {
    /** Most rows join this one, and most keys have no other. */
    private @Nullable Session<C> latest;

    /** By anchor, which orders them as their starts do and never changes. */
    private @Nullable NavigableMap<Long, Session<C>> earlier;

    static <C> Codec<SessionSet<C>> codec(Codec<Session<C>> session) {
        ListCodec<Session<C>> list = new ListCodec<>(session);
        return Codec.of(
                (set, out) -> list.writeAll(set.all(), out),
                in -> {
                    SessionSet<C> set = new SessionSet<>();
                    list.read(in).forEach(set::add);
                    return set;
                },
                set -> list.showAll(set.all()));
    }

    @Nullable
    Session<C> latest() {
        return latest;
    }

    /** Those that overlap or touch the times from {@code start} to {@code end}, in order. */
    List<Session<C>> touching(long start, long end) {
        if (latest == null || start > latest.end) {
            return List.of();
        }
        if (earlier == null || start >= latest.start) {
            return end >= latest.start ? List.of(latest) : List.of();
        }
        List<Session<C>> found = new ArrayList<>(2);
        Long before = earlier.floorKey(start);
        for (Session<C> session : (before == null ? earlier : earlier.tailMap(before)).values()) {
            if (session.start > end) {
                break;
            }
            if (session.end >= start) {
                found.add(session);
            }
        }
        if (end >= latest.start) {
            found.add(latest);
        }
        return found;
    }

    void add(Session<C> session) {
        if (latest == null) {
            latest = session;
            return;
        }
        Session<C> older = session.anchor > latest.anchor ? latest : session;
        latest = session.anchor > latest.anchor ? session : latest;
        if (earlier == null) {
            earlier = new TreeMap<>();
        }
        earlier.put(older.anchor, older);
    }

    void remove(Session<C> session) {
        if (earlier == null) {
            latest = null;
        } else if (earlier.remove(session.anchor) == null) {
            latest = earlier.pollLastEntry().getValue();
        }
        if (earlier != null && earlier.isEmpty()) {
            earlier = null;
        }
    }

    boolean isEmpty() {
        return latest == null;
    }

    List<Session<C>> all() {
        return Stream.concat(earlier == null ? Stream.empty() : earlier.values().stream(), Stream.ofNullable(latest))
                .toList();
    }
}
