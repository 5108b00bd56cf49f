package org.tideline.simulator.compare;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Category;
import org.tideline.engine.state.Keys;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.RecordedFiring;
import org.tideline.simulator.recording.RecordedWindow;

/** A node's results in two runs, paired: a window's by key and span, as they stand at the end; others by their values. */
public final class Comparison {
    /** Of each run. */
    public static final int MOST_RESULTS = 200_000;

    private final List<Pair> pairs;
    private final Set<Name> differingWindows = new HashSet<>();
    private final int differing;
    private final boolean whole;

    /** One result, at its place among the node's results. */
    public record Result(NodeLog node, int place) {
        public Row row() {
            return node.results().row(place);
        }

        public long clock() {
            return node.steps().clock(node.results().steps().getInt(place));
        }

        public Optional<RecordedFiring> firing() {
            return node.firings().ofResult(place);
        }
    }

    /** At least one side is there. */
    public record Pair(@Nullable Result pinned, @Nullable Result current, boolean differs) {
        public Result either() {
            return current == null ? requireNonNull(pinned) : current;
        }
    }

    /** What pairs a result with its like; {@code repeat} tells those of one run apart that have the same. */
    private record Name(Object what, @Nullable Window span, int repeat) {}

    /** This reads all the results of both. */
    public Comparison(NodeLog pinned, NodeLog current) {
        Map<Name, Result> before = resultsOf(pinned);
        Map<Name, Result> after = resultsOf(current);
        Set<Name> names = new LinkedHashSet<>(after.keySet());
        names.addAll(before.keySet());
        List<Pair> all = new ArrayList<>();
        for (Name name : names) {
            Result left = before.get(name);
            Result right = after.get(name);
            boolean differs =
                    left == null || right == null || !SureDigits.of(left.row()).equals(SureDigits.of(right.row()));
            all.add(new Pair(left, right, differs));
            if (differs && !Window.GLOBAL.equals(name.span())) {
                differingWindows.add(new Name(name.what(), name.span(), 0));
            }
        }
        all.sort(Comparator.comparing(pair -> !pair.differs()));
        pairs = List.copyOf(all);
        differing = (int) all.stream().filter(Pair::differs).count();
        whole = Math.max(pinned.results().size(), current.results().size()) <= MOST_RESULTS;
    }

    /** Those that differ come first. */
    public List<Pair> pairs() {
        return pairs;
    }

    public int differing() {
        return differing;
    }

    /** False if a run has more than {@link #MOST_RESULTS}, and only its first ones were compared. */
    public boolean isWhole() {
        return whole;
    }

    /** For a window of either run. */
    public boolean differs(RecordedWindow window) {
        return differingWindows.contains(new Name(window.key(), window.span(), 0));
    }

    private static Map<Name, Result> resultsOf(NodeLog node) {
        Map<Name, Result> standing = new LinkedHashMap<>();
        Map<Name, Integer> repeats = new HashMap<>();
        Map<RecordedWindow, Name> windowNames = new HashMap<>();
        // A join gives many rows in one firing, so only their values tell them apart.
        boolean oneEach = node.planned().description().category() == Category.WINDOWS;
        for (int place = 0; place < Math.min(MOST_RESULTS, node.results().size()); place++) {
            Result result = new Result(node, place);
            Row row = result.row();
            RecordedWindow window =
                    oneEach ? result.firing().map(RecordedFiring::window).orElse(null) : null;
            Name first =
                    window == null ? new Name(SureDigits.of(row), null, 0) : new Name(window.key(), window.span(), 0);
            if (row.change().isRetraction()) {
                withdraw(standing, repeats, first, row, window);
            } else if (window == null) {
                standing.put(next(repeats, first), result);
            } else {
                standing.put(windowNames.computeIfAbsent(window, unnamed -> next(repeats, first)), result);
            }
        }
        return standing;
    }

    private static Name next(Map<Name, Integer> repeats, Name first) {
        return new Name(first.what(), first.span(), repeats.merge(first, 1, Integer::sum) - 1);
    }

    private static void withdraw(
            Map<Name, Result> standing,
            Map<Name, Integer> repeats,
            Name first,
            Row row,
            @Nullable RecordedWindow window) {
        if (window == null) {
            standing.remove(new Name(first.what(), null, repeats.merge(first, -1, Integer::sum)));
            return;
        }
        // A merged session withdraws the results of its parts, whose spans only the row tells.
        int start = Keys.parts(window.key()).size();
        Name name = new Name(window.key(), new Window(row.word(start), row.word(start + 1)), 0);
        standing.remove(new Name(name.what(), name.span(), repeats.getOrDefault(name, 1) - 1));
    }
}
