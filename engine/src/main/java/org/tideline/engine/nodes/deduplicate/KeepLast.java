package org.tideline.engine.nodes.deduplicate;

import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;

/** Keeps each key's last or latest row standing downstream, as a changelog. */
final class KeepLast implements Operator {
    private final boolean byTime;
    private final OperatorContext context;
    private final Tracer tracer;
    private final RowKey keys;
    private final Output output;
    private final Output duplicates;
    private final ExpiringTable<HeldRow> standing;
    private final Row result;

    KeepLast(Planning node, boolean byTime, OperatorContext context) {
        this.byTime = byTime;
        this.context = context;
        tracer = new Tracer(context);
        keys = new RowKey(node.input());
        output = context.output(Port.MAIN);
        duplicates = context.output(DeduplicateType.DUPLICATES);
        standing = new ExpiringTable<>(
                context,
                node.arguments(),
                "kept",
                HeldRow.codec(node.inputs()),
                (key, held) -> tracer.released(key, held.number(), Release.EXPIRED));
        result = new Row(node.input().schema());
    }

    @Override
    public void onRow(int input, Row row) {
        Object key = keys.of(row);
        HeldRow earlier = standing.get(key);
        if (earlier != null && byTime && row.time() < earlier.time()) {
            tracer.dropped(key, context.rowNumber(), Drop.DUPLICATE);
            duplicates.emit(row);
            return;
        }
        HeldRow fresh = new HeldRow(input, context.rowNumber(), row.copy());
        tracer.held(key, Holding.AS_CURRENT);
        if (earlier == null) {
            standing.create(key, fresh);
            emit(key, fresh, Change.INSERT);
        } else {
            standing.replace(key, fresh);
            tracer.released(key, earlier.number(), Release.REPLACED);
            emit(key, earlier, Change.UPDATE_BEFORE);
            emit(key, fresh, Change.UPDATE_AFTER);
        }
    }

    private void emit(Object key, HeldRow held, Change change) {
        result.copyFrom(held.row());
        result.setChange(change);
        tracer.used(key, held.number());
        output.emit(result);
    }
}
