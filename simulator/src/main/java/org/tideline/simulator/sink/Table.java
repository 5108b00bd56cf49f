package org.tideline.simulator.sink;

import java.nio.file.Path;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;
import org.tideline.engine.nodes.sink.SinkType;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.pipeline.Pipeline;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.run.Cancellation;

/** Rows to write outside a run, in the very way that a sink would. */
public record Table(Schema schema, List<Row> rows) {
    private static final int ROWS_BETWEEN_CHECKS = 4096;

    /** One field, and its value on each line. */
    public record Column(String name, Type type, IntFunction<@Nullable Object> value) {}

    /** A name that is taken gets a number. */
    public static Table of(List<Column> columns, int size) {
        List<String> names = new ArrayList<>();
        columns.forEach(column -> names.add(Pipeline.freeId(column.name(), names)));
        Schema schema = new Schema(IntStream.range(0, names.size())
                .mapToObj(
                        index -> new Field(names.get(index), columns.get(index).type()))
                .toList());
        return new Table(
                schema,
                Range.upTo(size)
                        .map(line -> Row.of(
                                schema,
                                columns.stream()
                                        .map(column -> column.value().apply(line))
                                        .toArray())));
    }

    /** An earlier file of this name stays as it was unless all is written. An interruption cancels. */
    public void write(Path file, ZoneId zone, DoubleConsumer progress) {
        Sinks.File destination = new Sinks.File(file, SinkType.formatOf(file), false);
        try (FileSinks files = new FileSinks(Sinks.DISCARD)) {
            Sinks.RowWriter writer = files.open(
                    new Sinks.Target("", destination, new StreamShape(schema, List.of(), false, false), zone));
            for (int line = 0; line < rows.size(); line++) {
                if (line % ROWS_BETWEEN_CHECKS == 0) {
                    Cancellation.check();
                    progress.accept((double) line / rows.size());
                }
                writer.write(0, rows.get(line));
            }
            Cancellation.check();
            files.commit();
        }
    }
}
