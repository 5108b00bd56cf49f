package org.tideline.simulator.recording;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.time.Window;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;
import org.tideline.simulator.recording.columns.Slots;

/** A node's windows in the order of their opening, with the rows that went into them. */
public final class WindowLog {
    final Column keyIds;
    final Column starts;
    final Column ends;
    final Column opened;
    final Slots ended;
    final Slots closed;
    final Slots successors;
    private final NodeLog node;
    private final Series openCount;
    private final Column placedRows;
    private final Column placedWindows;
    private final Column placedAfterEnd;
    private final Column mergedWindows;
    private final Column mergedParts;
    private final Column clearedSteps;
    private final Column clearedWindows;
    private long longestMillis;

    WindowLog(NodeLog node, Budget budget) {
        this.node = node;
        keyIds = new Column(budget);
        starts = new Column(budget);
        ends = new Column(budget);
        opened = new Column(budget);
        ended = new Slots(budget, Steps.NEVER);
        closed = new Slots(budget, Steps.NEVER);
        successors = new Slots(budget, -1);
        openCount = new Series(budget, 0);
        placedRows = new Column(budget);
        placedWindows = new Column(budget);
        placedAfterEnd = new Column(budget);
        mergedWindows = new Column(budget);
        mergedParts = new Column(budget);
        clearedSteps = new Column(budget);
        clearedWindows = new Column(budget);
    }

    public int size() {
        return opened.size();
    }

    public RecordedWindow get(int index) {
        return new RecordedWindow(node, index);
    }

    /** Those that had opened when this step was over. */
    public List<RecordedWindow> upTo(int step) {
        return Range.upTo(opened.countUpTo(step)).map(this::get);
    }

    public List<RecordedWindow> clearedDuring(int step) {
        return clearedSteps.rangeOf(step).map(index -> get(clearedWindows.getInt(index)));
    }

    /** How many hold rows and have not reached their end. */
    public Series openCount() {
        return openCount;
    }

    /** Whether they are count windows, which have no place in time. */
    public boolean areByCount() {
        return size() > 0 && get(0).span().equals(Window.GLOBAL);
    }

    /** The length of the longest; 0 for count windows. */
    public long longestMillis() {
        return longestMillis;
    }

    /** Every window that this key ever had around this time, oldest first. */
    public List<RecordedWindow> holding(Object key, long time) {
        int keyId = node.steps().findKey(key).orElse(-1);
        List<RecordedWindow> found = new ArrayList<>();
        visitTouching(time, time, Steps.NEVER, Integer.MAX_VALUE, window -> {
            if (window.keyId() == keyId) {
                found.add(window);
            }
        });
        return found;
    }

    /** Visits those that had opened by this step and reach into these times, as {@link Column#visitBetween} does. */
    public int visitTouching(long from, long to, int step, int effort, Consumer<RecordedWindow> visitor) {
        return starts.visitBetween(from - longestMillis, to, Range.upTo(opened.countUpTo(step)), effort, index -> {
            if (ends.get(index) > from) {
                visitor.accept(get(index));
            }
        });
    }

    List<RecordedWindow> partsOf(int window) {
        return mergedWindows.rangeOf(window).map(index -> get(mergedParts.getInt(index)));
    }

    List<Placement> placementsOf(int row) {
        return placedRows.rangeOf(row).map(this::placement);
    }

    List<Placement> placementsIn(int window) {
        BitSet family = new BitSet();
        family.set(window);
        // A part is older than what it became, so one pass downwards finds them all.
        for (int member = window; member >= 0; member = family.previousSetBit(member - 1)) {
            partsOf(member).forEach(part -> family.set(part.index()));
        }
        int oldest = family.nextSetBit(0);
        Column rowSteps = node.rows().steps();
        Range whileKept = new Range(
                placedRows.countUpTo(rowSteps.countUpTo(opened.get(oldest) - 1) - 1L),
                placedRows.countUpTo(rowSteps.countUpTo(closed.get(window)) - 1L));
        int[] own = whileKept.stream()
                .filter(index -> family.get(placedWindows.getInt(index)))
                .toArray();
        return Range.upTo(own.length).map(index -> placement(own[index]));
    }

    int open(int step, int keyId, Window window) {
        keyIds.add(keyId);
        starts.add(window.start());
        ends.add(window.end());
        opened.add(step);
        if (!window.equals(Window.GLOBAL)) {
            longestMillis = Math.max(longestMillis, window.end() - window.start());
        }
        openCount.set(step, openCount.latest() + 1);
        return size() - 1;
    }

    void place(int window, boolean afterEnd) {
        placedRows.add(node.rows().size() - 1L);
        placedWindows.add(window);
        placedAfterEnd.add(afterEnd ? 1 : 0);
    }

    void merge(int step, int part, int merged) {
        mergedWindows.add(merged);
        mergedParts.add(part);
        successors.set(part, merged);
        close(step, part);
    }

    void end(int step, int window) {
        if (ended.get(window) == Steps.NEVER) {
            ended.set(window, step);
            openCount.set(step, openCount.latest() - 1);
        }
    }

    void clear(int step, int window) {
        clearedSteps.add(step);
        clearedWindows.add(window);
        close(step, window);
    }

    private void close(int step, int window) {
        closed.set(window, step);
        if (ended.get(window) == Steps.NEVER) {
            openCount.set(step, openCount.latest() - 1);
        }
    }

    private Placement placement(int index) {
        return new Placement(
                node.rows().get(placedRows.getInt(index)),
                get(placedWindows.getInt(index)),
                placedAfterEnd.get(index) != 0);
    }
}
