package org.tideline.simulator.verify;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tideline.simulator.run.Cancellation;

/** The rows that only one of two engines gave a sink, each engine's in their order. */
final class Surplus {
    /** Of each engine. With more, the rows count as different without a closer look at their digits. */
    private static final int MOST_KEPT = 200_000;

    private final Depth depth;
    /** By fingerprint, how many more of a row Tideline has than Flink. */
    private final Map<Long, Integer> balance = new HashMap<>();

    private final List<Line> ofTideline = new ArrayList<>();
    private final List<Line> ofFlink = new ArrayList<>();
    private long rows;

    Surplus(SinkLog tideline, SinkLog flink, Depth depth) {
        this.depth = depth;
        // Read side by side, most rows cancel out at once, so the balance stays small.
        Iterator<Line> ours = tideline.lines();
        Iterator<Line> theirs = flink.lines();
        while (ours.hasNext() || theirs.hasNext()) {
            Cancellation.check();
            rows += book(ours, 1);
            book(theirs, -1);
        }
        for (int weight : List.of(1, -1)) {
            collect(tideline, 1, weight, ofTideline);
            collect(flink, -1, weight, ofFlink);
        }
        dropClosePairs();
    }

    boolean isEmpty() {
        return ofTideline.isEmpty() && ofFlink.isEmpty() && balance.isEmpty();
    }

    /** The number of Tideline's rows that were compared. */
    long rows() {
        return rows;
    }

    List<Line> ofTideline() {
        return ofTideline;
    }

    List<Line> ofFlink() {
        return ofFlink;
    }

    private int book(Iterator<Line> lines, int side) {
        if (!lines.hasNext()) {
            return 0;
        }
        Line line = lines.next();
        add(depth.fingerprint(line), side * depth.weight(line));
        return depth.weight(line);
    }

    private void add(long fingerprint, int count) {
        balance.merge(fingerprint, count, (first, second) -> first + second == 0 ? null : first + second);
    }

    private void collect(SinkLog log, int side, int weight, List<Line> surplus) {
        Iterator<Line> lines = log.lines();
        while (!balance.isEmpty() && surplus.size() < MOST_KEPT && lines.hasNext()) {
            Cancellation.check();
            Line line = lines.next();
            long fingerprint = depth.fingerprint(line);
            if (depth.weight(line) == weight && balance.getOrDefault(fingerprint, 0) * side * weight > 0) {
                add(fingerprint, -side * weight);
                surplus.add(line);
            }
        }
    }

    /** Two sums may lie on either side of a fingerprint's last digit. */
    private void dropClosePairs() {
        Map<List<@Nullable Object>, List<Line>> waiting =
                ofFlink.stream().collect(Collectors.groupingBy(depth::exactPart));
        Set<Line> paired = Collections.newSetFromMap(new IdentityHashMap<>());
        for (Line ours : ofTideline) {
            Cancellation.check();
            waiting.getOrDefault(depth.exactPart(ours), List.of()).stream()
                    .filter(theirs -> !paired.contains(theirs) && Depth.areClose(ours.row(), theirs.row()))
                    .findFirst()
                    .ifPresent(theirs -> paired.addAll(List.of(ours, theirs)));
        }
        ofTideline.removeIf(paired::contains);
        ofFlink.removeIf(paired::contains);
    }
}
