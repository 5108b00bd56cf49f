package org.tideline.engine.nodes.topn;

import java.util.List;
import java.util.function.ToLongFunction;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;

/** Sends on what has changed at each rank. */
final class RankChanges {
    private final Tracer tracer;
    private final Output output;
    private final Row result;

    RankChanges(StreamShape results, OperatorContext context) {
        tracer = new Tracer(context);
        output = context.output(Port.MAIN);
        result = new Row(results.schema());
    }

    /** {@code time} gives the event time with which a ranked row is sent, and so withdrawn. */
    void emit(Object key, List<HeldRow> before, List<HeldRow> after, ToLongFunction<HeldRow> time) {
        for (int index = 0; index < Math.max(before.size(), after.size()); index++) {
            if (index >= before.size()) {
                emit(key, after, index, time, Change.INSERT);
            } else if (index >= after.size()) {
                emit(key, before, index, time, Change.DELETE);
            } else if (differ(before.get(index), after.get(index), time)) {
                emit(key, before, index, time, Change.UPDATE_BEFORE);
                emit(key, after, index, time, Change.UPDATE_AFTER);
            }
        }
    }

    private static boolean differ(HeldRow one, HeldRow other, ToLongFunction<HeldRow> time) {
        return one.number() != other.number()
                && (time.applyAsLong(one) != time.applyAsLong(other)
                        || !one.row().values().equals(other.row().values()));
    }

    private void emit(Object key, List<HeldRow> ranking, int index, ToLongFunction<HeldRow> time, Change change) {
        HeldRow held = ranking.get(index);
        result.copyFrom(held.row());
        result.setWord(result.schema().size() - 1, index + 1L);
        result.setTime(time.applyAsLong(held));
        result.setChange(change);
        tracer.used(key, held.number());
        output.emit(result);
    }
}
