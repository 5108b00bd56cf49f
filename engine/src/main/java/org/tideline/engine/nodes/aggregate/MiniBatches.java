package org.tideline.engine.nodes.aggregate;

import static org.tideline.engine.state.StateTable.ONLY;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.HoldsTimeBack;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TimerKind;

/**
 * Collects rows on the heap, outside keyed state, and aggregates each key's together. The watermark waits with them.
 * A checkpoint holds the batch rather than ending it, so that it changes no result.
 */
final class MiniBatches implements HoldsTimeBack {

    private final Policy policy;
    private final RunningResults results;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final ListCodec<HeldRow> codec;
    private final Timers ends;
    private final List<HeldRow> batch = new ArrayList<>();
    private long inputWatermark = Times.NO_WATERMARK;

    record Policy(long everyMillis, int mostRows, boolean localGlobal) {}

    MiniBatches(StreamShape input, Policy policy, RunningResults results, OperatorContext context) {
        this.policy = policy;
        this.results = results;
        this.context = context;
        tracer = new Tracer(context);
        keys = new RowKey(input);
        codec = new ListCodec<>(HeldRow.codec(List.of(input)));
        ends = context.timers("mini-batch", TimeDomain.PROCESSING, timer -> {
            tracer.timerFired(Keys.NONE, TimerKind.MINI_BATCH, timer.time());
            flush();
        });
    }

    @Override
    public void onRow(int input, Row row) {
        if (batch.isEmpty()) {
            ends.set(end(), Keys.NONE, ONLY);
            tracer.timerSet(Keys.NONE, TimerKind.MINI_BATCH, end());
        }
        batch.add(new HeldRow(input, context.rowNumber(), row.copy()));
        if (context.isTraced()) {
            tracer.held(keys.of(row), Holding.FOR_BATCH);
        }
        if (batch.size() >= policy.mostRows) {
            flushEarly();
        }
    }

    @Override
    public void onInputWatermark(long watermark) {
        inputWatermark = watermark;
        if (batch.isEmpty()) {
            context.advanceWatermark(watermark);
        } else if (watermark == Times.FINAL_WATERMARK) {
            flushEarly();
        }
    }

    @Override
    public void beforeIdleness() {
        if (!batch.isEmpty()) {
            flushEarly();
        }
    }

    @Override
    public boolean combinesLocally() {
        return policy.localGlobal;
    }

    @Override
    public void snapshot(StateOutput out) {
        codec.write(batch, out);
        out.writeLong(inputWatermark);
    }

    @Override
    public void restore(StateInput in) {
        batch.addAll(codec.read(in));
        inputWatermark = in.readLong();
    }

    private long end() {
        return Times.nextMultiple(context.now(), policy.everyMillis);
    }

    private void flushEarly() {
        ends.delete(end(), Keys.NONE, ONLY);
        tracer.timerDeleted(Keys.NONE, TimerKind.MINI_BATCH, end());
        flush();
    }

    private void flush() {
        Map<Object, List<HeldRow>> byKey = new LinkedHashMap<>();
        batch.forEach(held -> byKey.computeIfAbsent(keys.of(held.row()), key -> new ArrayList<>())
                .add(held));
        batch.clear();
        byKey.forEach((key, rows) -> {
            rows.forEach(held -> tracer.released(key, held.number(), Release.DUE));
            if (policy.localGlobal) {
                results.addInTwoPhases(key, rows);
            } else {
                results.add(key, rows);
            }
        });
        context.advanceWatermark(inputWatermark);
    }
}
