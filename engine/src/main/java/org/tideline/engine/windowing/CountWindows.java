package org.tideline.engine.windowing;

import static org.tideline.engine.state.StateTable.ONLY;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;

/**
 * Count windows: after every {@code slide} rows of a key, its last {@code size} rows fire. They are kept in chunks
 * that windows share; a tumbling one is a single chunk.
 */
final class CountWindows<C> implements Operator {

    private final int size;
    private final int slide;
    private final int chunkRows;
    private final Evaluation<C> evaluation;
    private final OperatorContext context;
    private final RowKey[] keys;
    private final WindowResults<C> results;
    private final StateTable<Recent<C>> table;

    CountWindows(int size, int slide, WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
        this.size = size;
        this.slide = slide;
        this.chunkRows = BigInteger.valueOf(size).gcd(BigInteger.valueOf(slide)).intValue();
        this.evaluation = evaluation;
        this.context = context;
        keys = spec.newKeys();
        results = new WindowResults<>(spec, evaluation, context);
        table = context.state().table("rows", Recent.codec(new ListCodec<>(evaluation.codec())));
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys[input].of(row);
        Recent<C> recent = table.edit(key, ONLY);
        if (recent == null) {
            recent = new Recent<>(0, List.of());
            table.put(key, ONLY, recent);
        }
        if (context.isTraced()) {
            if (recent.rowsSinceFiring == 0) {
                context.trace(new TraceEvent.WindowOpened(context.nodeId(), key, Window.GLOBAL));
            }
            context.trace(new TraceEvent.RowAssigned(context.nodeId(), key, Window.GLOBAL, false));
        }
        if (recent.rowsSinceFiring % chunkRows == 0) {
            recent.keepLast(size / chunkRows - 1);
            recent.chunks.addLast(evaluation.empty());
        }
        evaluation.add(key, recent.chunks.getLast(), input, row);
        if (++recent.rowsSinceFiring == slide) {
            fire(key, recent);
        }
    }

    @Override
    public long countOpenWindows() {
        long[] count = {0};
        table.forEach((key, only, recent) -> count[0] += recent.rowsSinceFiring > 0 ? 1 : 0);
        return count[0];
    }

    private void fire(Object key, Recent<C> recent) {
        C total = evaluation.empty();
        recent.chunks.forEach(chunk -> evaluation.addAll(total, chunk));
        recent.rowsSinceFiring = 0;
        recent.keepLast(Math.max(0, size - slide) / chunkRows);
        if (recent.chunks.isEmpty()) {
            table.remove(key, ONLY);
        }
        results.fire(key, Window.GLOBAL, total, Firing.ON_TIME, List.of());
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowCleared(context.nodeId(), key, Window.GLOBAL));
        }
    }

    /** The rows of one key that a later window may hold. */
    private static final class Recent<C> {
        final Deque<C> chunks;
        int rowsSinceFiring;

        Recent(int rowsSinceFiring, List<C> chunks) {
            this.rowsSinceFiring = rowsSinceFiring;
            this.chunks = new ArrayDeque<>(chunks);
        }

        static <C> Codec<Recent<C>> codec(ListCodec<C> chunks) {
            return Codec.of(
                    (recent, out) -> {
                        out.writeLong(recent.rowsSinceFiring);
                        chunks.writeAll(recent.chunks, out);
                    },
                    in -> new Recent<>(in.readInt(), chunks.read(in)),
                    recent -> chunks.showAll(recent.chunks));
        }

        void keepLast(int count) {
            while (chunks.size() > count) {
                chunks.removeFirst();
            }
        }
    }
}
