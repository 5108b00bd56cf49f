package org.tideline.engine.windowing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;

/** The sessions of one key. No two touch. */
final class SessionSet<C> {
    /** By anchor, which orders them as their starts do and never changes. */
    private final NavigableMap<Long, Session<C>> sessions = new TreeMap<>();

    /** Most rows join this one, and so skip the tree. */
    private @Nullable Session<C> latest;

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

    /** Those that overlap or touch the times from {@code start} to {@code end}, in order. */
    List<Session<C>> touching(long start, long end) {
        if (latest == null || start > latest.end) {
            return List.of();
        }
        if (start >= latest.start) {
            return List.of(latest);
        }
        List<Session<C>> found = new ArrayList<>(2);
        Long before = sessions.floorKey(start);
        for (Session<C> session : (before == null ? sessions : sessions.tailMap(before)).values()) {
            if (session.start > end) {
                break;
            }
            if (session.end >= start) {
                found.add(session);
            }
        }
        return found;
    }

    void add(Session<C> session) {
        sessions.put(session.anchor, session);
        if (latest == null || session.anchor > latest.anchor) {
            latest = session;
        }
    }

    void remove(Session<C> session) {
        sessions.remove(session.anchor);
        latest = sessions.isEmpty() ? null : sessions.lastEntry().getValue();
    }

    boolean isEmpty() {
        return latest == null;
    }

    Collection<Session<C>> all() {
        return sessions.values();
    }
}
