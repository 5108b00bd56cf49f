package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkGenerator;
import org.tideline.engine.watermark.WatermarkStrategy;

/** A running source whose events are all there from the start. */
final class ReplayingSource implements EventSource {
    private final boolean bounded;
    private final SourceOutputs outputs;
    private final EventCursor cursor;
    private final Consumer<InvalidRow> divert = this::divert;

    /** Those above the first event wait here until the clock has started. */
    private final List<InvalidRow> leadingInvalidRows = new ArrayList<>();

    ReplayingSource(
            SourceData data,
            BitSet wanted,
            Partitioning partitioning,
            WatermarkStrategy strategy,
            boolean bounded,
            OperatorContext context) {
        this.bounded = bounded;
        WatermarkGenerator watermarks = new WatermarkGenerator(strategy, partitioning.names(wanted), context);
        outputs = new SourceOutputs(context, partitioning, watermarks, data::describeLine);
        cursor = new EventCursor(data.open(wanted), data.schema());
    }

    @Override
    public void open() {
        cursor.advance(outputs.invalid.isWired() ? leadingInvalidRows::add : divert);
    }

    @Override
    public void begin() {
        outputs.watermarks.begin();
        leadingInvalidRows.forEach(divert);
        leadingInvalidRows.clear();
        finishIfExhausted();
    }

    @Override
    public long nextArrival() {
        return cursor.arrival();
    }

    @Override
    public void emitNext() {
        if (cursor.isAtNewRows()) {
            outputs.events.foretell(cursor);
        }
        outputs.send(cursor.row(0), cursor.line());
        cursor.advance(divert);
        finishIfExhausted();
    }

    @Override
    public void readOn() {
        cursor.retry(divert);
    }

    @Override
    public long position() {
        return cursor.position();
    }

    @Override
    public double progress() {
        return cursor.progress();
    }

    @Override
    public void snapshot(StateOutput out) {
        out.writeLong(cursor.position());
        outputs.watermarks.snapshot(out);
    }

    @Override
    public void restore(StateInput in) {
        long position = in.readLong();
        while (cursor.position() < position) {
            cursor.advance(alreadySent -> {});
        }
        outputs.watermarks.restore(in);
    }

    @Override
    public void close() {
        cursor.close();
    }

    private void finishIfExhausted() {
        if (bounded && cursor.arrival() == Times.NEVER) {
            outputs.watermarks.finish();
        }
    }

    private void divert(InvalidRow row) {
        outputs.divert(row.line(), row.reason(), row.text());
    }
}
