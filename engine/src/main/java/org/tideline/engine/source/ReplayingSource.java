package org.tideline.engine.source;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.EventSource;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.StateInput;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.time.Times;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.watermark.WatermarkGenerator;
import org.tideline.engine.watermark.WatermarkStrategy;

/** A running source: it sends each event, then the watermark that follows from it. */
final class ReplayingSource implements EventSource {
    private static final Texts TEXTS = Texts.of(ReplayingSource.class);

    private final SourceData data;
    private final Partitioning partitioning;
    private final boolean bounded;
    private final OperatorContext context;
    private final Output events;
    private final Output invalid;
    private final Map<String, Integer> partitionIndexes = new HashMap<>();
    private final WatermarkGenerator watermarks;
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
        this.data = data;
        this.partitioning = partitioning;
        this.bounded = bounded;
        this.context = context;
        events = context.output(Port.MAIN);
        invalid = context.output(SourceParameters.INVALID);
        List<String> partitions = partitioning.names(wanted);
        partitions.forEach(name -> partitionIndexes.put(name, partitionIndexes.size()));
        watermarks = new WatermarkGenerator(strategy, partitions, context);
        cursor = new EventCursor(data.open(wanted), data.schema());
    }

    @Override
    public void open() {
        cursor.advance(invalid.isWired() ? leadingInvalidRows::add : divert);
    }

    @Override
    public void begin() {
        watermarks.begin();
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
            events.foretell(cursor);
        }
        Row row = cursor.row(0);
        String partition = partitioning.nameOf(row);
        int partitionIndex = partition == null ? 0 : partitionIndexes.getOrDefault(partition, -1);
        if (partitionIndex < 0) {
            Message reason = TEXTS.message("partition.notListed", Hints.excerpt(partition));
            divert(new InvalidRow(0, cursor.line(), reason, row.values().toString()));
        } else {
            emit(row, partition, partitionIndex);
        }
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
        watermarks.snapshot(out);
    }

    @Override
    public void restore(StateInput in) {
        long position = in.readLong();
        while (cursor.position() < position) {
            cursor.advance(alreadySent -> {});
        }
        watermarks.restore(in);
    }

    @Override
    public void close() {
        cursor.close();
    }

    private void emit(Row row, @Nullable String partition, int partitionIndex) {
        context.count(Tally.EVENTS);
        if (context.isTraced()) {
            context.trace(new TraceEvent.EventRead(context.nodeId(), cursor.line(), partition));
        }
        try {
            events.emit(row);
            watermarks.afterEvent(partitionIndex, row);
        } catch (DataException e) {
            throw e;
        } catch (TidelineException e) {
            String node = e instanceof RunFailure failure ? failure.node() : context.nodeId();
            throw new RunFailure(node, TEXTS.message("failedOn", data.origin(), cursor.line(), e.message()), e);
        }
    }

    private void finishIfExhausted() {
        if (bounded && cursor.arrival() == Times.NEVER) {
            watermarks.finish();
        }
    }

    private void divert(InvalidRow row) {
        if (!invalid.isWired()) {
            Port port = new Port(context.nodeId(), SourceParameters.INVALID);
            Message message = TEXTS.message("invalidRow", data.origin(), row.line(), row.reason(), port.toString());
            throw new RunFailure(context.nodeId(), message, null);
        }
        context.count(Tally.INVALID_ROWS);
        invalid.emit(
                Row.of(SourceParameters.INVALID_ROWS, row.line(), row.reason().text(), row.text()));
    }
}
