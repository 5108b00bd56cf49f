package org.tideline.engine.nodes.process;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TimerKind;
import org.tideline.engine.trace.TraceEvent;

/** Runs the steps. A key's state values are one entry, which is gone when all are NULL. */
final class ProcessOperator implements Operator {

    private final Schema state;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final ExpiringTable<Row> values;
    private final Timers eventTimers;
    private final Timers processingTimers;
    private final Runner onRow;
    private final Runner onTimer;
    private final Cell scratch = new Cell();
    private long chainedTimers;

    ProcessOperator(
            Planning node,
            Schema state,
            Routine onRow,
            Routine onTimer,
            Map<String, StreamShape> ports,
            OperatorContext context) {
        this.state = state;
        this.context = context;
        tracer = new Tracer(context);
        keys = new RowKey(node.input());
        values = new ExpiringTable<>(context, node.arguments(), "values", new RowCodec(state), (key, row) -> {});
        eventTimers = context.timers("event-time", TimeDomain.EVENT, timer -> fire(timer, TimeDomain.EVENT));
        processingTimers =
                context.timers("processing-time", TimeDomain.PROCESSING, timer -> fire(timer, TimeDomain.PROCESSING));
        this.onRow = new Runner(onRow, ports);
        this.onTimer = new Runner(onTimer, ports);
    }

    @Override
    public void onRow(int input, Row row) {
        onRow.readable.copyFrom(row);
        onRow.run(keys.of(row));
        chainedTimers = 0;
    }

    @Override
    public void snapshot(StateOutput out) {
        out.writeLong(chainedTimers);
    }

    @Override
    public void restore(StateInput in) {
        chainedTimers = in.readLong();
    }

    private void fire(Timer timer, TimeDomain domain) {
        tracer.timerFired(timer.key(), kindOf(domain), timer.time());
        Row readable = onTimer.readable;
        int timerFields = readable.schema().size() - Routine.TIMER.size();
        RowKey.write(timer.key(), onTimer.firstState, readable);
        readable.setWord(timerFields, timer.time());
        readable.setObject(timerFields + 1, domain == TimeDomain.EVENT ? "event" : "processing");
        readable.setTime(timer.time());
        onTimer.run(timer.key());
    }

    private void schedule(Object key, Action.Schedule action, long time) {
        Timers timers = action.domain() == TimeDomain.EVENT ? eventTimers : processingTimers;
        if (action.deletes()) {
            timers.delete(time, key, ONLY);
            tracer.timerDeleted(key, kindOf(action.domain()), time);
            return;
        }
        Action.Schedule.check(time, ++chainedTimers, context.rowNumber());
        timers.set(time, key, ONLY);
        tracer.timerSet(key, kindOf(action.domain()), time);
    }

    private static TimerKind kindOf(TimeDomain domain) {
        return domain == TimeDomain.EVENT ? TimerKind.EVENT_TIME : TimerKind.PROCESSING_TIME;
    }

    /** One routine, with the row that its steps read. */
    private final class Runner {
        final Row readable;
        final int firstState;

        private final List<Action.Step> steps;
        private final Map<Integer, Emitter> emitters = new HashMap<>();

        Runner(Routine routine, Map<String, StreamShape> ports) {
            readable = new Row(routine.readable());
            firstState = routine.firstState();
            steps = routine.steps();
            for (int index = 0; index < steps.size(); index++) {
                if (steps.get(index).action() instanceof Action.Emit emit) {
                    emitters.put(
                            index,
                            new Emitter(emit, requireNonNull(ports.get(emit.port())), context.output(emit.port())));
                }
            }
        }

        void run(Object key) {
            Row stored = values.get(key);
            load(stored);
            boolean changed = false;
            for (int index = 0; index < steps.size(); index++) {
                Action.Step step = steps.get(index);
                if (!step.when().holds(readable, scratch)) {
                    continue;
                }
                if (step.action() instanceof Action.Assign assign) {
                    assign(key, assign);
                    changed = true;
                } else if (step.action() instanceof Action.Schedule schedule) {
                    if (schedule.time().evaluate(readable, scratch)) {
                        schedule(key, schedule, scratch.word);
                    }
                } else {
                    requireNonNull(emitters.get(index)).emit(readable);
                }
            }
            if (changed) {
                store(key, stored != null);
            }
        }

        private void load(@Nullable Row stored) {
            for (int value = 0; value < state.size(); value++) {
                if (stored == null) {
                    readable.setNull(firstState + value);
                } else {
                    readable.copyField(firstState + value, stored, value);
                }
            }
            int clocks = firstState + state.size();
            readable.setWord(clocks, context.now());
            if (Times.isInRange(context.watermark())) {
                readable.setWord(clocks + 1, context.watermark());
            } else {
                readable.setNull(clocks + 1);
            }
        }

        private void assign(Object key, Action.Assign assign) {
            int field = firstState + assign.index();
            Expression value = assign.value();
            if (value == null) {
                readable.setNull(field);
            } else {
                value.evaluateInto(readable, scratch, readable, field);
            }
            if (context.isTraced()) {
                context.trace(new TraceEvent.ValueChanged(
                        context.nodeId(), key, state.field(assign.index()).name(), readable.get(field)));
            }
        }

        private void store(Object key, boolean known) {
            Row fresh = new Row(state);
            boolean empty = true;
            for (int value = 0; value < state.size(); value++) {
                fresh.copyField(value, readable, firstState + value);
                empty &= fresh.isNull(value);
            }
            if (known && empty) {
                values.remove(key);
            } else if (known) {
                values.replace(key, fresh);
            } else if (!empty) {
                values.create(key, fresh);
            }
        }
    }
}
