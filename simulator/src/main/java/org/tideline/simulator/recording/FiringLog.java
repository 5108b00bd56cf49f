package org.tideline.simulator.recording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.Firing;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Slots;

/** The firings of a node's windows, in order. */
public final class FiringLog {
    private static final List<Firing> KINDS = List.of(Firing.values());

    private final NodeLog node;
    private final Column steps;
    private final Column windows;
    private final Column kinds;
    private final Column firstResults;
    private final Column earlierOfSameWindow;
    private final Slots latestOfWindow;

    FiringLog(NodeLog node, Budget budget) {
        this.node = node;
        steps = new Column(budget);
        windows = new Column(budget);
        kinds = new Column(budget);
        firstResults = new Column(budget);
        earlierOfSameWindow = new Column(budget);
        latestOfWindow = new Slots(budget, -1);
    }

    public int size() {
        return steps.size();
    }

    public RecordedFiring get(int index) {
        return new RecordedFiring(node, index);
    }

    public Column steps() {
        return steps;
    }

    public List<RecordedFiring> during(int step) {
        return steps.rangeOf(step).map(this::get);
    }

    /** The firing that gave the row at this place on the node's main port. */
    public Optional<RecordedFiring> ofResult(int place) {
        int count = firstResults.countUpTo(place);
        return count == 0 ? Optional.empty() : Optional.of(get(count - 1));
    }

    List<RecordedFiring> of(int window) {
        List<RecordedFiring> firings = new ArrayList<>();
        for (int index = latestOfWindow.get(window); index >= 0; index = earlierOfSameWindow.getInt(index)) {
            firings.add(get(index));
        }
        Collections.reverse(firings);
        return firings;
    }

    int windowOf(int index) {
        return windows.getInt(index);
    }

    Firing kindOf(int index) {
        return KINDS.get(kinds.getInt(index));
    }

    Range resultsOf(int index) {
        int end = index + 1 < size()
                ? firstResults.getInt(index + 1)
                : node.port(Port.MAIN).size();
        return new Range(firstResults.getInt(index), end);
    }

    void add(int step, int window, Firing kind) {
        earlierOfSameWindow.add(latestOfWindow.get(window));
        latestOfWindow.set(window, size());
        steps.add(step);
        windows.add(window);
        kinds.add(KINDS.indexOf(kind));
        firstResults.add(node.port(Port.MAIN).size());
    }
}
