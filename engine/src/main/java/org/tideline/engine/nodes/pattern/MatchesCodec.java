package org.tideline.engine.nodes.pattern;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;

/** Serialises a key's matches, writing each row and each shared stretch of a trail only once. */
record MatchesCodec(List<Step> steps, Codec<HeldRow> rows) implements Codec<Matches> {
    private static final int NONE = -1;

    @Override
    public void write(Matches matches, StateOutput out) {
        IdentityHashMap<Trail, Integer> trails = new IdentityHashMap<>();
        Set<Long> rowsWritten = new HashSet<>();
        out.writeLong(matches.size());
        matches.groups.forEach((position, group) -> group.forEach(match -> {
            out.writeLong(position.step());
            out.writeLong(position.taken());
            out.writeBoolean(position.interrupted());
            out.writeLong(match.id());
            writeTrail(match.trail(), trails, rowsWritten, out);
        }));
    }

    @Override
    public Matches read(StateInput in) {
        Matches matches = new Matches();
        List<Trail> trails = new ArrayList<>();
        Map<Long, HeldRow> rowsRead = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            Position position = new Position(in.readInt(), in.readInt(), in.readBoolean());
            matches.add(position, new Match(in.readLong(), readTrail(trails, rowsRead, in)));
        }
        return matches;
    }

    @Override
    public Object show(Matches matches) {
        return matches.groups.values().stream()
                .flatMap(Set::stream)
                .sorted()
                .map(match -> MatchRows.byStep(steps, match.trail()))
                .toList();
    }

    private void writeTrail(
            Trail trail, IdentityHashMap<Trail, Integer> trails, Set<Long> rowsWritten, StateOutput out) {
        Deque<Trail> unwritten = new ArrayDeque<>();
        Trail known = trail;
        for (; known != null && !trails.containsKey(known); known = known.earlier) {
            unwritten.push(known);
        }
        out.writeLong(trails.getOrDefault(known, NONE));
        out.writeLong(unwritten.size());
        for (Trail stage : unwritten) {
            trails.put(stage, trails.size());
            out.writeLong(stage.step);
            out.writeLong(stage.last.number());
            if (rowsWritten.add(stage.last.number())) {
                rows.write(stage.last, out);
            }
        }
    }

    private Trail readTrail(List<Trail> trails, Map<Long, HeldRow> rowsRead, StateInput in) {
        int known = in.readInt();
        Trail trail = known == NONE ? null : trails.get(known);
        for (int left = in.readInt(); left > 0; left--) {
            trail = new Trail(trail, in.readInt(), rowsRead.computeIfAbsent(in.readLong(), number -> rows.read(in)));
            trails.add(trail);
        }
        return requireNonNull(trail);
    }
}
