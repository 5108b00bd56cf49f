package org.tideline.engine.nodes.window;

import java.util.List;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.Keys;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;

/** Turns firings into rows: plain inserts, or a changelog against the results that still stand downstream. */
final class WindowResults {
    private final OperatorContext context;
    private final Output output;
    private final Aggregation aggregation;
    private final int keyFields;
    private final boolean timed;
    private final boolean retracts;
    private final Row result;

    WindowResults(WindowSpec spec, OperatorContext context) {
        this.context = context;
        output = context.output(Port.MAIN);
        aggregation = spec.aggregation();
        keyFields = spec.input().key().size();
        timed = spec.results().timed();
        retracts = spec.results().retracting();
        result = new Row(spec.results().schema());
    }

    boolean retracts() {
        return retracts;
    }

    Codec<List<Row>> standingCodec() {
        return new ListCodec<>(new RowCodec(result.schema()));
    }

    /**
     * Fires a window.
     *
     * @param standing its earlier result, or those of the sessions that merged into it
     * @return what stands now; nothing unless the node retracts
     */
    List<Row> fire(Object key, Window window, Accumulator accumulator, Firing firing, List<Row> standing) {
        context.count(Tally.FIRINGS);
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowFired(context.nodeId(), key, window, firing));
        }
        if (accumulator.isEmpty()) {
            withdraw(standing);
            return List.of();
        }
        compute(key, window, accumulator);
        if (standing.size() != 1 || !isOf(window, standing.get(0))) {
            withdraw(standing);
            emit(result, Change.INSERT);
        } else if (!standing.get(0).values().equals(result.values())) {
            emit(standing.get(0), Change.UPDATE_BEFORE);
            emit(result, Change.UPDATE_AFTER);
        }
        return retracts ? List.of(result.copy()) : List.of();
    }

    private void compute(Object key, Window window, Accumulator accumulator) {
        int field = 0;
        for (; field < keyFields; field++) {
            result.set(field, Keys.part(key, field));
        }
        if (timed) {
            result.setWord(field++, window.start());
            result.setWord(field++, window.end());
            result.setTime(window.lastMillisecond());
        }
        aggregation.writeResults(accumulator, result, field);
    }

    private boolean isOf(Window window, Row earlier) {
        return earlier.word(keyFields) == window.start() && earlier.word(keyFields + 1) == window.end();
    }

    private void withdraw(List<Row> standing) {
        for (int index = 0; index < standing.size(); index++) {
            emit(standing.get(index), Change.DELETE);
        }
    }

    private void emit(Row row, Change change) {
        row.setChange(change);
        output.emit(row);
    }
}
