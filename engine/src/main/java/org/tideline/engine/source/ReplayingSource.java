package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.tideline.engine.operator.Calm;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.engine.watermark.WatermarkGenerator;
import org.tideline.engine.watermark.WatermarkStrategy;

/** A running source whose events are all there from the start. */
final class ReplayingSource implements EventSource {
    private final boolean bounded;
    private final SourceOutputs outputs;
    private final EventCursor cursor;
    private final Stretch stretch = new Stretch();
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
        moveOn();
    }

    @Override
    public int emitStretch(int most, long latestArrival, long belowWatermark, LongConsumer clock) {
        if (cursor.arrival() > latestArrival) {
            return 0;
        }
        Calm calm = outputs.events.calm();
        long lastArrival = cursor.choose(
                stretch,
                most,
                calm.fromTime(),
                outputs.watermarks.firstTimeReaching(Math.min(belowWatermark, calm.belowWatermark())),
                Math.min(latestArrival, outputs.watermarks.firstRingAfter(cursor.arrival())));
        if (stretch.size() > 0) {
            clock.accept(lastArrival);
            sendStretch();
            cursor.passOver(stretch, lastArrival);
            moveOn();
        }
        return stretch.size();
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

    private void sendStretch() {
        try {
            outputs.send(stretch);
        } catch (TidelineException fault) {
            // The run is lost anyway. One by one, the first row at fault fails again and is named.
            for (int left = stretch.size(); left > 0; left--) {
                emitNext();
            }
            throw fault;
        }
    }

    private void moveOn() {
        cursor.advance(divert);
        finishIfExhausted();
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
