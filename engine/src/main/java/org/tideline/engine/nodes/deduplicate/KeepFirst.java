package org.tideline.engine.nodes.deduplicate;

import static java.util.Objects.requireNonNull;
import static org.tideline.engine.state.StateTable.ONLY;

import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.LateRows;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.state.Timer;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TimerKind;

/** Passes on one row of each key: the first to arrive, or the earliest once the watermark has reached it. */
final class KeepFirst implements Operator {

    /** Only the number of the row that was passed on is kept. To a reader, the key has simply been seen. */
    private static final Codec<Long> SEEN =
            Codec.of((number, out) -> out.writeLong(number), StateInput::readLong, number -> true);

    private final boolean byTime;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final Output output;
    private final Output duplicates;
    private final LateRows late;
    private final ExpiringTable<Long> seen;
    private final StateTable<HeldRow> waiting;
    private final Timers waits;

    KeepFirst(Planning node, boolean byTime, OperatorContext context) {
        this.byTime = byTime;
        this.context = context;
        tracer = new Tracer(context);
        keys = new RowKey(node.input());
        output = context.output(Port.MAIN);
        duplicates = context.output(DeduplicateType.DUPLICATES);
        late = new LateRows(context);
        seen = new ExpiringTable<>(
                context,
                node.arguments(),
                "seen",
                SEEN,
                (key, number) -> tracer.released(key, number, Release.EXPIRED));
        waiting = context.state().table("earliest", HeldRow.codec(node.inputs()));
        waits = context.timers("waits", TimeDomain.EVENT, this::onWaitOver);
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys.of(row);
        if (byTime && row.time() < context.watermark()) {
            late.divert(key, row);
        } else if (seen.get(key) != null) {
            reject(key, context.rowNumber(), row);
        } else if (byTime) {
            offer(key, row);
        } else {
            tracer.held(key, Holding.AS_CURRENT);
            seen.create(key, context.rowNumber());
            output.emit(row);
        }
    }

    private void offer(Object key, Row row) {
        HeldRow earliest = waiting.get(key, ONLY);
        if (earliest != null && earliest.time() <= row.time()) {
            reject(key, context.rowNumber(), row);
            return;
        }
        waiting.put(key, ONLY, new HeldRow(0, context.rowNumber(), row.copy()));
        waits.set(row.time(), key, ONLY);
        tracer.held(key, Holding.AS_CURRENT);
        if (earliest == null) {
            tracer.timerSet(key, TimerKind.EVENT_TIME, row.time());
        } else {
            waits.delete(earliest.time(), key, ONLY);
            tracer.timerMoved(key, TimerKind.EVENT_TIME, earliest.time(), row.time());
            tracer.released(key, earliest.number(), Release.REPLACED);
            reject(key, earliest.number(), earliest.row());
        }
    }

    private void onWaitOver(Timer timer) {
        Object key = timer.key();
        HeldRow earliest = requireNonNull(waiting.get(key, ONLY));
        waiting.remove(key, ONLY);
        tracer.timerFired(key, TimerKind.EVENT_TIME, timer.time());
        seen.create(key, earliest.number());
        tracer.used(key, earliest.number());
        output.emit(earliest.row());
    }

    private void reject(Object key, long number, Row row) {
        tracer.dropped(key, number, Drop.DUPLICATE);
        duplicates.emit(row);
    }
}
