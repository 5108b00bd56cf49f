package org.tideline.engine.windowing;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.RowCodec;
import org.tideline.engine.time.Window;
import org.tideline.engine.trace.Firing;
import org.tideline.engine.trace.TraceEvent;

/** Turns firings into rows: plain inserts, or a changelog against the results that still stand downstream. */
final class WindowResults<C> {
    private final OperatorContext context;
    private final Output output;
    private final Evaluation<C> evaluation;
    private final StreamShape shape;
    private final int keyFields;
    private final Consumer<Row> inserting = this::insert;

    WindowResults(WindowSpec spec, Evaluation<C> evaluation, OperatorContext context) {
        this.context = context;
        this.evaluation = evaluation;
        output = context.output(Port.MAIN);
        shape = spec.results();
        keyFields = spec.inputs().get(0).key().size();
    }

    boolean retracts() {
        return shape.retracting();
    }

    Codec<List<Row>> standingCodec() {
        return new ListCodec<>(new RowCodec(shape.schema()));
    }

    /**
     * Fires a window.
     *
     * @param standing its earlier result, or those of the sessions that merged into it
     * @return what stands now; nothing unless the node retracts
     */
    List<Row> fire(Object key, Window window, C contents, Firing firing, List<Row> standing) {
        context.count(Tally.FIRINGS);
        if (context.isTraced()) {
            context.trace(new TraceEvent.WindowFired(context.nodeId(), key, window, firing));
        }
        if (!retracts()) {
            evaluation.evaluate(key, window, contents, inserting);
            return List.of();
        }
        List<Row> results = new ArrayList<>(1);
        evaluation.evaluate(key, window, contents, result -> results.add(result.copy()));
        if (results.isEmpty() || standing.size() != 1 || !isOf(window, standing.get(0))) {
            standing.forEach(earlier -> emit(earlier, Change.DELETE));
            results.forEach(this::insert);
        } else if (!standing.get(0).values().equals(results.get(0).values())) {
            emit(standing.get(0), Change.UPDATE_BEFORE);
            emit(results.get(0), Change.UPDATE_AFTER);
        }
        return results;
    }

    private boolean isOf(Window window, Row earlier) {
        return earlier.word(keyFields) == window.start() && earlier.word(keyFields + 1) == window.end();
    }

    private void insert(Row row) {
        emit(row, Change.INSERT);
    }

    private void emit(Row row, Change change) {
        row.setChange(change);
        output.emit(row);
    }
}
