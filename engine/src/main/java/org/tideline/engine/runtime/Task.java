package org.tideline.engine.runtime;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Alarm;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.HoldsTimeBack;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.TakesStretches;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.plan.PlannedNode;
import org.tideline.engine.state.KeyGroups;
import org.tideline.engine.state.KeyedState;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Timer;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.trace.TraceListener;

/** One node in a running job: it hands the operator its rows and timers, and passes time on downstream. */
@SuppressWarnings("EnumOrdinal") // Tallies are counted for each event, so they are an array and not a map.
final class Task implements OperatorContext {
    private static final Texts TEXTS = Texts.of(Task.class);

    private final PlannedNode node;
    private final ReplayClock clock;
    private final KeyedState state;
    private final KeyGroups keyGroups;
    private final @Nullable WorkMeter meter;
    private final Sinks sinks;
    private final @Nullable TraceListener listener;
    private final Map<String, Fanout> outputs = new HashMap<>();
    private final TimerService eventTimers = new TimerService();
    private final TimerService processingTimers = new TimerService();
    private final long[] tallies = new long[Tally.values().length];

    private final Operator operator;
    private final InputTime inputTime;
    final Foresight foresight;
    private Wire[] downstream = {};
    private @Nullable Alarm alarm;
    private long watermark = Times.NO_WATERMARK;
    private boolean idle;
    private long rowNumber = -1;
    private long firstOfStretch;

    Task(
            PlannedNode node,
            ReplayClock clock,
            KeyedState state,
            KeyGroups keyGroups,
            Sinks sinks,
            @Nullable TraceListener listener,
            @Nullable WorkMeter meter) {
        this.node = node;
        this.clock = clock;
        this.state = state;
        this.keyGroups = keyGroups;
        this.meter = meter;
        this.sinks = sinks;
        this.listener = listener;
        node.description().ports().forEach(port -> outputs.put(port, new Fanout(node.id(), port, listener)));

        operator = node.blueprint().factory().apply(this);
        inputTime = new InputTime(this, node, operator);
        foresight = new Foresight(operator, state, node.inputs());
    }

    List<Port> inputs() {
        return node.node().inputs();
    }

    Operator operator() {
        return operator;
    }

    void connect(String port, Task receiver, int input) {
        Wire wire = new Wire(receiver, input);
        output(port).add(wire);
        downstream = wire.appendedTo(downstream);
    }

    void open() {
        if (listener == null && meter == null) {
            outputs.values().forEach(Fanout::skipRelays);
        }
        operator.open();
    }

    void begin() {
        inputTime.begin();
        operator.begin();
    }

    void close() {
        operator.close();
    }

    void receiveRow(int input, Row row) {
        rowNumber++;
        if (meter != null && !operator.combinesLocally()) {
            meter.count(input, row);
        }
        if (listener != null) {
            listener.on(new TraceEvent.RowReceived(nodeId(), input, row));
        }
        try {
            operator.onRow(input, row);
        } catch (TidelineException e) {
            throw located(e);
        }
    }

    /** Two inputs may have one source, whose rows must then reach them in turn. */
    Calm calm() {
        return operator instanceof TakesStretches taker && inputs().size() == 1 ? taker.calm() : Calm.NEVER;
    }

    void receiveStretch(int input, Stretch rows) {
        if (rows.size() > 0) {
            firstOfStretch = rowNumber + 1;
            ((TakesStretches) operator).onStretch(input, rows);
            turnToRow(rows.size() - 1);
        }
    }

    /** Lower watermarks only pass through the node. */
    long firstFeltWatermark() {
        return operator instanceof HoldsTimeBack ? Times.NO_WATERMARK : eventTimers.firstTime();
    }

    long nextRing() {
        return alarm == null ? Times.NEVER : alarm.nextRing();
    }

    void ring() {
        requireNonNull(alarm).ring();
    }

    long nextProcessingTimer() {
        return processingTimers.firstTime();
    }

    void fireProcessingTimers() {
        fire(processingTimers, clock.now());
    }

    long tally(Tally tally) {
        return tallies[tally.ordinal()];
    }

    NodeWork work() {
        return requireNonNull(meter).work();
    }

    void passBarrier(long checkpoint) {
        if (listener != null) {
            listener.on(new TraceEvent.BarrierPassed(nodeId(), checkpoint));
        }
    }

    void snapshot(StateOutput out, boolean withKeyedState) {
        out.writeLong(watermark);
        out.writeBoolean(idle);
        out.writeLong(rowNumber);
        out.writeLong(tallies.length);
        Arrays.stream(tallies).forEach(out::writeLong);
        inputTime.snapshot(out);
        if (withKeyedState) {
            state.snapshot(out);
        }
        operator.snapshot(out);
    }

    void restore(StateInput in, boolean withKeyedState) {
        watermark = in.readLong();
        idle = in.readBoolean();
        rowNumber = in.readLong();
        int talliesThen = in.readInt();
        Arrays.setAll(tallies, index -> index < talliesThen ? in.readLong() : 0);
        inputTime.restore(in);
        if (withKeyedState) {
            state.restore(in);
        }
        operator.restore(in);
    }

    @Override
    public String nodeId() {
        return node.id();
    }

    @Override
    public Fanout output(String port) {
        return requireNonNull(outputs.get(port), port);
    }

    @Override
    public long now() {
        return clock.now();
    }

    @Override
    public long watermark() {
        return watermark;
    }

    @Override
    public void advanceWatermark(long raised) {
        if (raised <= watermark) {
            return;
        }
        watermark = raised;
        if (listener != null) {
            listener.on(new TraceEvent.WatermarkAdvanced(nodeId(), raised));
        }
        fire(eventTimers, raised);
        for (Wire wire : downstream) {
            wire.receiver().inputTime.onWatermark(wire.input(), raised);
        }
    }

    @Override
    public void setIdle(boolean changed) {
        if (changed == idle) {
            return;
        }
        idle = changed;
        if (listener != null) {
            listener.on(new TraceEvent.IdlenessChanged(nodeId(), changed));
        }
        for (Wire wire : downstream) {
            wire.receiver().inputTime.onIdleness(wire.input(), changed);
        }
    }

    @Override
    public KeyedState state() {
        return state;
    }

    @Override
    public long rowNumber() {
        return rowNumber;
    }

    @Override
    public void turnToRow(int index) {
        rowNumber = firstOfStretch + index;
    }

    @Override
    public KeyGroups keyGroups() {
        return keyGroups;
    }

    @Override
    public void countShuffled(Object key) {
        if (meter != null) {
            meter.count(key);
        }
    }

    @Override
    public Timers timers(String name, TimeDomain domain, Consumer<Timer> onTimer) {
        return domain == TimeDomain.EVENT
                ? eventTimers.add(state.timerQueue(name, true), onTimer, time -> {})
                : processingTimers.add(state.timerQueue(name, false), onTimer, clock::wakeAt);
    }

    @Override
    public void setAlarm(Alarm given) {
        alarm = given;
    }

    @Override
    public void wakeAt(long time) {
        clock.wakeAt(time);
    }

    @Override
    public void stopClock() {
        clock.stop();
    }

    @Override
    public void count(Tally tally, int times) {
        tallies[tally.ordinal()] += times;
    }

    @Override
    public boolean isTraced() {
        return listener != null;
    }

    @Override
    public void trace(TraceEvent event) {
        requireNonNull(listener).on(event);
    }

    @Override
    public Sinks sinks() {
        return sinks;
    }

    private void fire(TimerService timers, long upTo) {
        try {
            timers.fireUpTo(upTo);
        } catch (TidelineException e) {
            throw located(e);
        }
    }

    TidelineException located(TidelineException fault) {
        return fault instanceof RunFailure || fault instanceof DataException
                ? fault
                : new RunFailure(node.owner(), TEXTS.message("failedAt", node.owner(), fault.message()), fault);
    }
}
