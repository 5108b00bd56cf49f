package org.tideline.engine.nodes.assign;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkGenerator;
import org.tideline.engine.watermark.WatermarkStrategy;

/** A running assign-watermarks node. */
final class WatermarkAssigner implements Operator {
    private static final Texts TEXTS = Texts.of(WatermarkAssigner.class);

    private final @Nullable Expression time;
    private final Row retimed;
    private final Output output;
    private final WatermarkGenerator watermarks;
    private final Cell scratch = new Cell();

    WatermarkAssigner(@Nullable Expression time, Schema schema, WatermarkStrategy strategy, OperatorContext context) {
        this.time = time;
        retimed = new Row(schema);
        output = context.output(Port.MAIN);
        watermarks = new WatermarkGenerator(strategy, List.of(), context);
    }

    @Override
    public void begin() {
        watermarks.begin();
    }

    @Override
    public void onRow(int input, Row row) {
        Row timed = time == null ? row : retime(row, time);
        output.emit(timed);
        watermarks.afterEvent(0, timed);
    }

    @Override
    public boolean followsInputWatermarks() {
        return false;
    }

    @Override
    public void snapshot(StateOutput out) {
        watermarks.snapshot(out);
    }

    @Override
    public void restore(StateInput in) {
        watermarks.restore(in);
    }

    private Row retime(Row row, Expression newTime) {
        if (!newTime.evaluate(row, scratch)) {
            throw TEXTS.error("eventTime.null");
        }
        if (!Times.isInRange(scratch.word)) {
            throw TEXTS.error("eventTime.outOfRange", Long.toString(scratch.word));
        }
        retimed.copyFrom(row);
        retimed.setTime(scratch.word);
        return retimed;
    }
}
