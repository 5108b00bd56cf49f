package org.tideline.engine.windowing;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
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

    /** The first that overlaps or touches the times from {@code start} to {@code end}. */
    @Nullable
    Session<C> firstTouching(long start, long end) {
        Session<C> first = latest;
        if (first != null && earlier != null && start < first.start) {
            Map.Entry<Long, Session<C>> before = earlier.floorEntry(start);
            first = before != null && before.getValue().end >= start ? before.getValue() : firstAnchoredAfter(start);
        }
        return first != null && first.start <= end && first.end >= start ? first : null;
    }

    /** The one after this, if it starts no later than {@code end}. */
    @Nullable
    Session<C> next(Session<C> session, long end) {
        Session<C> next = earlier == null ? null : firstAnchoredAfter(session.anchor);
        return next != null && next.start <= end ? next : null;
    }

    private @Nullable Session<C> firstAnchoredAfter(long time) {
        if (requireNonNull(latest).anchor <= time) {
            return null;
        }
        Map.Entry<Long, Session<C>> after = requireNonNull(earlier).higherEntry(time);
        return after == null ? latest : after.getValue();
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
