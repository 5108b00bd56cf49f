package org.tideline.engine.nodes.intervaljoin;

import java.util.List;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.buffer.SortedRows;
import org.tideline.engine.data.Row;
import org.tideline.engine.join.JoinKeys;
import org.tideline.engine.join.JoinLayout;
import org.tideline.engine.operator.LateRows;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Timers;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Timer;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;
import org.tideline.engine.trace.TraceEvent;

/** Holds each input's rows by time until no row of the other can match them. A timer's namespace is its input. */
final class IntervalJoin implements Operator {
    private final JoinLayout pairs;
    private final JoinLayout either;
    private final OperatorContext context;
    private final Tracer tracer;
    private final JoinKeys keys;
    private final Output output;
    private final LateRows late;
    private final boolean joinsLateRows;
    private final List<Side> sides;
    private final Timers releases;
    private final Row result;

    /** One input. Its row at a time matches those of the other from {@code from} to {@code to} later. */
    private record Side(SortedRows rows, long from, long to, long keptMillis) {}

    IntervalJoin(Planning node, JoinLayout pairs, JoinLayout either, OperatorContext context) {
        this.pairs = pairs;
        this.either = either;
        this.context = context;
        tracer = new Tracer(context);
        keys = new JoinKeys(node.inputs());
        output = context.output(Port.MAIN);
        late = new LateRows(context);
        joinsLateRows = node.arguments().get(IntervalJoinType.LATE_ROWS).equals("join");
        long lower = node.arguments().get(IntervalJoinType.LOWER);
        long upper = node.arguments().get(IntervalJoinType.UPPER);
        sides = List.of(side("left", node, lower, upper), side("right", node, -upper, -lower));
        releases = context.timers("releases", TimeDomain.EVENT, this::release);
        result = new Row(pairs.shape(true, List.of()).schema());
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys.of(input, row);
        if (!joinsLateRows && row.time() < context.watermark()) {
            late.divert(key, either.alone(input, row));
            return;
        }
        Side own = sides.get(input);
        HeldRow fresh = new HeldRow(input, context.rowNumber(), row.copy());
        long from = row.time() + own.from;
        long to = row.time() + own.to;
        if (!joinsLateRows || to > context.watermark()) {
            hold(key, fresh, new Window(from, to + 1));
        }
        sides.get(1 - input).rows.scan(key, other -> other.time() < from, other -> {
            if (other.time() <= to) {
                emit(key, input == JoinLayout.LEFT ? fresh : other, input == JoinLayout.LEFT ? other : fresh);
            }
            return other.time() <= to;
        });
    }

    /** Flink's DataStream join and its SQL join let a row go at slightly different times. */
    private Side side(String name, Planning node, long from, long to) {
        SortedRows rows = new SortedRows(context.state(), name, HeldRow.codec(node.inputs()), HeldRow.BY_TIME);
        return new Side(rows, from, to, joinsLateRows ? to + 1 : Math.max(0, to));
    }

    private void hold(Object key, HeldRow fresh, Window interval) {
        Side side = sides.get(fresh.input());
        side.rows.add(key, fresh);
        releases.set(fresh.time() + side.keptMillis, key, fresh.input());
        if (context.isTraced()) {
            context.trace(new TraceEvent.RowHeld(context.nodeId(), key, Holding.FOR_MATCHES, interval));
        }
    }

    private void emit(Object key, HeldRow left, HeldRow right) {
        pairs.write(left.row(), right.row(), result);
        result.setTime(Math.max(left.time(), right.time()));
        tracer.paired(key, left.number(), right.number());
        output.emit(result);
    }

    private void release(Timer timer) {
        Side side = sides.get((int) timer.namespace());
        side.rows.drain(
                timer.key(),
                held -> held.time() + side.keptMillis <= timer.time(),
                held -> tracer.released(timer.key(), held.number(), Release.EXPIRED));
    }
}
