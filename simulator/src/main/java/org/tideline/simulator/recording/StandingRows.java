package org.tideline.simulator.recording;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.simulator.run.Cancellation;

/** The table that a port's changelog adds up to, at any step. An update takes the line of the row that it replaces. */
public final class StandingRows {
    private final PortLog port;

    /** For each row, the place of the retraction that withdraws it; a retraction has its own. */
    private final int[] withdrawnBy;

    private final int[] lines;

    /**
     * This reads all of the port's rows.
     *
     * @throws CancellationException if the thread is interrupted
     */
    public StandingRows(PortLog port) {
        this.port = port;
        withdrawnBy = new int[port.size()];
        lines = new int[port.size()];
        Map<List<@Nullable Object>, Deque<Integer>> standing = new HashMap<>();
        for (int place = 0; place < port.size(); place++) {
            Cancellation.check();
            Row row = port.row(place);
            lines[place] = row.change() == Change.UPDATE_AFTER && place > 0 && withdrawnBy[place - 1] == place - 1
                    ? lines[place - 1]
                    : place;
            if (row.change().isRetraction()) {
                withdraw(place, row.values(), standing);
            } else {
                withdrawnBy[place] = Integer.MAX_VALUE;
                standing.computeIfAbsent(row.values(), added -> new ArrayDeque<>(1))
                        .add(place);
            }
        }
    }

    /** The places of the rows that stand when this step is over, from the top. */
    public int[] at(int step) {
        int count = port.steps().countUpTo(step);
        return IntStream.range(0, count)
                .filter(place -> withdrawnBy[place] >= count)
                .mapToLong(place -> (long) lines[place] << Integer.SIZE | place)
                .sorted()
                .mapToInt(lineAndPlace -> (int) lineAndPlace)
                .toArray();
    }

    private void withdraw(
            int place, List<@Nullable Object> values, Map<List<@Nullable Object>, Deque<Integer>> standing) {
        withdrawnBy[place] = place;
        Deque<Integer> equal = standing.get(values);
        if (equal != null) {
            int withdrawn = equal.removeLast();
            withdrawnBy[withdrawn] = place;
            lines[place] = lines[withdrawn];
            if (equal.isEmpty()) {
                standing.remove(values);
            }
        }
    }
}
