package org.tideline.simulator.recording;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.operator.Category;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.state.StateSize;
import org.tideline.engine.time.Times;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;

/** All that one node did in a run. */
public final class NodeLog {
    final Column lines;
    final Series idleness;
    final List<InputLog> inputs = new ArrayList<>();
    private final PlannedNode planned;
    private final Steps steps;
    private final Map<String, PortLog> ports = new LinkedHashMap<>();
    private final Series watermark;
    private final RowLog rows;
    private final WindowLog windows;
    private final FiringLog firings;
    private final DeedLog deeds;
    private @Nullable StateLog state;

    NodeLog(PlannedNode planned, List<PortLog> upstream, Steps steps) {
        this.planned = planned;
        this.steps = steps;
        Budget budget = steps.budget;
        for (String port : planned.description().ports()) {
            ports.put(port, new PortLog(planned.output(port).schema(), upstream, budget));
        }
        lines = new Column(budget);
        watermark = new Series(budget, Times.NO_WATERMARK);
        idleness = new Series(budget, 0);
        rows = new RowLog(this, isSource() ? List.of(port(Port.MAIN)) : upstream, budget);
        windows = new WindowLog(this, budget);
        firings = new FiringLog(this, budget);
        deeds = new DeedLog(this, budget);
    }

    public String id() {
        return planned.id();
    }

    public PlannedNode planned() {
        return planned;
    }

    public boolean isSource() {
        return planned.inputs().isEmpty();
    }

    public boolean hasWindows() {
        return planned.description().category() == Category.WINDOWS || windows.size() > 0;
    }

    /** Whether its windows are spans of the replay clock, and not of event time. */
    public boolean isInProcessingTime() {
        return Field.loose(String.valueOf(planned.node().properties().get("time")))
                .equals("processing");
    }

    /** Whether any of its windows, timers or rows waits for its watermark. */
    public boolean waitsForWatermark() {
        return hasWindows() ? !isInProcessingTime() : deeds.areInEventTime();
    }

    public Steps steps() {
        return steps;
    }

    public RowLog rows() {
        return rows;
    }

    public WindowLog windows() {
        return windows;
    }

    /** Empty unless it {@link #hasDeeds}. */
    public DeedLog deeds() {
        return deeds;
    }

    /** Whether it works with timers, held rows or values of its own. */
    public boolean hasDeeds() {
        Category category = planned.description().category();
        return category == Category.STATE || category == Category.JOINS;
    }

    public FiringLog firings() {
        return firings;
    }

    /** The rows that left by one of its ports. */
    public PortLog port(String name) {
        return requireNonNull(ports.get(name), name);
    }

    /** What it gives: the rows of its main port or, for a sink, those that it takes. */
    public PortLog results() {
        return ports.containsKey(Port.MAIN) ? port(Port.MAIN) : rows.ports().get(0);
    }

    /** Whether its results can be withdrawn. */
    public boolean retracts() {

        return (planned.blueprint().outputs().isEmpty()
                        ? planned.inputs()
                        : planned.blueprint().outputs())
                .get(0)
                .retracting();
    }

    public Series watermark() {
        return watermark;
    }

    public boolean isIdle(int step) {
        return idleness.at(step) != 0;
    }

    /** Its inputs if it has several, or its partitions if it is a source that has any. */
    public List<InputLog> inputs() {
        return Collections.unmodifiableList(inputs);
    }

    /** None if the node keeps no keyed state. */
    public Optional<StateLog> state() {
        return Optional.ofNullable(state);
    }

    /** For a source, the event on this line, if the run came as far. */
    public Optional<SourceEvent> eventOnLine(long line) {
        List<SourceEvent> found = new ArrayList<>();
        lines.visitBetween(
                line,
                line,
                Range.upTo(rows.size()),
                Integer.MAX_VALUE,
                index -> found.add(new SourceEvent(rows.get(index))));
        return found.stream().findFirst();
    }

    void measured(int step, StateSize size) {
        if (state == null) {
            state = new StateLog(steps.budget);
        }
        state.set(step, size);
    }
}
