package org.tideline.engine.source;

import java.util.HashMap;
import java.util.Map;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.RunFailure;
import org.tideline.engine.operator.Stretch;
import org.tideline.engine.operator.Tally;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.DataException;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.text.TidelineException;
import org.tideline.engine.trace.TraceEvent;
import org.tideline.engine.watermark.WatermarkGenerator;

/** What leaves a source: each event with the watermark that follows from it, and the rows that are invalid. */
final class SourceOutputs {
    private static final Texts TEXTS = Texts.of(SourceOutputs.class);

    final Output events;
    final Output invalid;
    final WatermarkGenerator watermarks;
    private final OperatorContext context;
    private final Partitioning partitioning;
    private final LongFunction<Message> placeOfLine;
    private final Map<String, Integer> partitionIndexes = new HashMap<>();

    SourceOutputs(
            OperatorContext context,
            Partitioning partitioning,
            WatermarkGenerator watermarks,
            LongFunction<Message> placeOfLine) {
        this.context = context;
        this.partitioning = partitioning;
        this.watermarks = watermarks;
        this.placeOfLine = placeOfLine;
        events = context.output(Port.MAIN);
        invalid = context.output(SourceParameters.INVALID);
        watermarks.names().forEach(name -> partitionIndexes.put(name, partitionIndexes.size()));
    }

    /** Sends an event in the partition that its fields name, if any. */
    void send(Row row, long line) {
        String partition = partitioning.nameOf(row);
        int partitionIndex = partition == null ? 0 : partitionIndexes.getOrDefault(partition, -1);
        if (partitionIndex < 0) {
            divert(
                    line,
                    TEXTS.message("partition.notListed", Hints.excerpt(partition)),
                    row.values().toString());
        } else {
            send(row, line, partition, partitionIndex);
        }
    }

    void send(Row row, long line, @Nullable String partition, int partitionIndex) {
        context.count(Tally.EVENTS);
        if (context.isTraced()) {
            context.trace(new TraceEvent.EventRead(context.nodeId(), line, partition));
        }
        try {
            events.emit(row);
            watermarks.afterEvent(partitionIndex, row);
        } catch (DataException e) {
            throw e;
        } catch (TidelineException e) {
            String node = e instanceof RunFailure failure ? failure.node() : context.nodeId();
            throw new RunFailure(node, TEXTS.message("failedOn", placeOfLine.apply(line), e.message()), e);
        }
    }

    void send(Stretch rows) {
        events.emit(rows);
        context.count(Tally.EVENTS, rows.size());
        watermarks.afterEvents(rows.newestTime());
    }

    void divert(long line, Message reason, String text) {
        if (!invalid.isWired()) {
            Message message = InvalidRow.unwired(context.nodeId(), placeOfLine.apply(line), reason);
            throw new RunFailure(context.nodeId(), message, null);
        }
        context.count(Tally.INVALID_ROWS);
        invalid.emit(InvalidRow.asRow(line, reason, text));
    }
}
