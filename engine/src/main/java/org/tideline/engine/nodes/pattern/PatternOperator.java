package org.tideline.engine.nodes.pattern;

import static org.tideline.engine.state.StateTable.ONLY;

import java.util.List;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.buffer.SortedRows;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.LateRows;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TimerKind;

/** Holds rows until the watermark has reached them, and then offers them to their key's matches in order. */
final class PatternOperator implements Operator {

    private final long withinMillis;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final LateRows late;
    private final Matching matching;
    private final SortedRows waiting;
    private final StateTable<Matches> table;
    private final Timers waits;
    private final Timers deadlines;

    PatternOperator(StreamShape input, Rules rules, OperatorContext context) {
        this.context = context;
        withinMillis = rules.withinMillis();
        tracer = new Tracer(context);
        keys = new RowKey(input);
        late = new LateRows(context);
        matching = new Matching(rules, new MatchRows(input, rules.steps(), context), context);
        Codec<HeldRow> rows = HeldRow.codec(List.of(input));
        waiting = new SortedRows(context.state(), "waiting", rows, HeldRow.BY_TIME);
        table = context.state().table("partial-matches", new MatchesCodec(rules.steps(), rows));
        waits = context.timers("waits", TimeDomain.EVENT, timer -> catchUp(timer.key()));
        deadlines = context.timers("deadlines", TimeDomain.EVENT, timer -> {
            tracer.timerFired(timer.key(), TimerKind.EVENT_TIME, timer.time());
            catchUp(timer.key());
        });
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys.of(row);
        if (row.time() <= context.watermark()) {
            late.divert(key, row);
            return;
        }
        waiting.add(key, new HeldRow(input, context.rowNumber(), row.copy()));
        waits.set(row.time(), key, ONLY);
        tracer.held(key, Holding.FOR_WATERMARK);
    }

    @Override
    public void snapshot(StateOutput out) {
        out.writeLong(matching.nextId);
    }

    @Override
    public void restore(StateInput in) {
        matching.nextId = in.readLong();
    }

    /** As in Flink, a key's first timer takes it all the way to the watermark. */
    private void catchUp(Object key) {
        Matches known = table.edit(key, ONLY);
        Matches matches = known == null ? new Matches() : known;
        waiting.drain(key, held -> held.time() <= context.watermark(), held -> {
            matching.advanceTo(key, matches, held.time());
            tracer.released(key, held.number(), Release.DUE);
            if (matching.offer(key, matches, held) && withinMillis > 0) {
                deadlines.set(held.time() + withinMillis, key, ONLY);
                tracer.timerSet(key, TimerKind.EVENT_TIME, held.time() + withinMillis);
            }
        });
        matching.advanceTo(key, matches, context.watermark());
        if (known == null && !matches.groups.isEmpty()) {
            table.put(key, ONLY, matches);
        } else if (known != null && matches.groups.isEmpty()) {
            table.remove(key, ONLY);
        }
    }
}
