package org.tideline.flink.operators;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.time.Instant;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.stream.Stream;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.streaming.api.TimerService;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.nodes.process.Action;
import org.tideline.engine.nodes.process.ProcessType;
import org.tideline.engine.nodes.process.Routine;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.time.Times;
import org.tideline.flink.data.CodedType;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;

/** A keyed function that takes the node's steps, with Flink's state and timers. */
final class ProcessTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        return new Stepping(node).after(node);
    }

    @Override
    public boolean readsClock(NodeProperties node) {
        return node.has("ttl")
                || node.arguments()
                        .properties()
                        .toString()
                        .toLowerCase(Locale.ROOT)
                        .contains("clock_time")
                || Stream.of("onRow", "onTimer")
                        .flatMap(steps -> node.items(steps).stream())
                        .anyMatch(step -> step.is("time", "processing"));
    }

    private static final class Stepping extends KeyedRows {
        private transient Schema state;
        private transient Routine onRow;
        private transient Routine onTimer;
        private transient ValueState<Row> values;
        private long rows;
        private long chainedTimers;

        Stepping(Site node) {
            super(node);
        }

        @Override
        public void open(OpenContext context) {
            state = ProcessType.stateOf(spec.planning().arguments());
            onRow = ProcessType.routine(spec.planning(), state, false);
            onTimer = ProcessType.routine(spec.planning(), state, true);
            values = expiring("values", CodedType.rowsOf(state));
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
            Row readable = new Row(onRow.readable());
            readable.copyFrom(row);
            run(onRow, readable, context, out);
            rows++;
            chainedTimers = 0;
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Row> out) throws IOException {
            Row readable = new Row(onTimer.readable());
            RowKey.write(context.getCurrentKey(), onTimer.firstState(), readable);
            put(readable, "timer_time", Instant.ofEpochMilli(time));
            put(
                    readable,
                    "timer_domain",
                    context.timeDomain() == org.apache.flink.streaming.api.TimeDomain.EVENT_TIME
                            ? "event"
                            : "processing");
            readable.setTime(time);
            run(onTimer, readable, context, out);
        }

        private void run(Routine routine, Row readable, Context context, Collector<Row> out) throws IOException {
            Row held = requireNonNullElse(values.value(), new Row(state)).copy();
            held.byName().forEach((name, value) -> put(readable, name, value));
            long watermark = context.timerService().currentWatermark();
            put(
                    readable,
                    "clock_time",
                    Instant.ofEpochMilli(context.timerService().currentProcessingTime()));
            put(readable, "watermark_time", Times.isInRange(watermark) ? Instant.ofEpochMilli(watermark) : null);
            boolean changed = false;
            for (Action.Step step : routine.steps()) {
                changed |= spec.locating(() ->
                        step.when().holds(readable, new Cell()) && take(step.action(), readable, held, context, out));
            }
            if (changed) {
                values.update(held.values().stream().allMatch(Objects::isNull) ? null : held);
            }
        }

        /** Says whether the action wrote to the state. */
        private boolean take(Action action, Row readable, Row held, Context context, Collector<Row> out) {
            if (action instanceof Action.Assign assign) {
                Object value = assign.value() == null ? null : assign.value().value(readable, new Cell());
                held.set(assign.index(), value);
                put(readable, state.field(assign.index()).name(), value);
            } else if (action instanceof Action.Schedule schedule) {
                schedule(schedule, readable, context.timerService());
            } else if (action instanceof Action.Emit emit && emit.port().equals(Port.MAIN)) {
                out.collect(rowOf(emit, readable));
            } else if (action instanceof Action.Emit emit) {
                context.output(spec.tag(emit.port()), rowOf(emit, readable));
            }
            return action instanceof Action.Assign;
        }

        private void schedule(Action.Schedule schedule, Row readable, TimerService timers) {
            Cell time = new Cell();
            if (!schedule.time().evaluate(readable, time)) {
                return;
            }
            boolean inEventTime = schedule.domain() == TimeDomain.EVENT;
            LongConsumer deleting = inEventTime ? timers::deleteEventTimeTimer : timers::deleteProcessingTimeTimer;
            LongConsumer setting = inEventTime ? timers::registerEventTimeTimer : timers::registerProcessingTimeTimer;
            if (!schedule.deletes()) {
                Action.Schedule.check(time.word, ++chainedTimers, rows);
            }
            (schedule.deletes() ? deleting : setting).accept(time.word);
        }

        private Row rowOf(Action.Emit emit, Row readable) {
            StreamShape port = spec.output(emit.port());
            Row row = new Row(port.schema());
            emit.fields().forEach((name, value) -> {
                int field = port.schema().indexOf(name);
                Expressions.widen(value, port.schema().field(field).type())
                        .evaluateInto(readable, new Cell(), row, field);
            });
            row.setTime(port.timed() ? readable.time() : Row.NO_TIME);
            return row;
        }

        private static void put(Row row, String field, @Nullable Object value) {
            row.set(row.schema().indexOf(field), value);
        }
    }
}
