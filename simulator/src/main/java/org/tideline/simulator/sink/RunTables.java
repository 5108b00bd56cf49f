package org.tideline.simulator.sink;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Type;
import org.tideline.engine.operator.Sinks;
import org.tideline.engine.time.Times;
import org.tideline.simulator.compare.Comparison;
import org.tideline.simulator.recording.Focus;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.PortLog;
import org.tideline.simulator.recording.RecordedRow;
import org.tideline.simulator.recording.RowLog;
import org.tideline.simulator.recording.SourceEvent;
import org.tideline.simulator.recording.Steps;

/** The tables of a recorded run, whole and with their types. A field that the run never read is left out. */
public final class RunTables {
    private RunTables() {}

    public static Table results(Focus focus) {
        NodeLog node = focus.judge();
        PortLog port = node.results();
        List<Table.Column> columns = new ArrayList<>();
        if (node.retracts()) {
            columns.add(new Table.Column(
                    Sinks.CHANGE_FIELD,
                    Type.Scalar.STRING,
                    line -> port.row(line).change().symbol()));
        }
        columns.addAll(fields("", List.of(port), port::row, node.hasWindows()));
        return Table.of(columns, port.size());
    }

    public static Table late(Focus focus) {
        RowLog rows = focus.judge().rows();
        return received(focus, rows, rows.tooLateUpTo(Steps.NEVER));
    }

    public static Table events(Focus focus) {
        RowLog rows = focus.node().rows();
        return received(focus, rows, rows.upTo(Steps.NEVER));
    }

    /** The fields of the pinned run's result, and then those of the present one's. */
    public static Table comparison(Comparison comparison, NodeLog pinned, NodeLog current) {
        List<Comparison.Pair> pairs = comparison.pairs();
        List<Table.Column> columns = new ArrayList<>(List.of(new Table.Column(
                "differs", Type.Scalar.BOOLEAN, line -> pairs.get(line).differs())));
        columns.addAll(fields(
                "pinned_",
                List.of(pinned.results()),
                line -> rowOf(pairs.get(line).pinned()),
                pinned.hasWindows()));
        columns.addAll(fields(
                "now_",
                List.of(current.results()),
                line -> rowOf(pairs.get(line).current()),
                current.hasWindows()));
        return Table.of(columns, pairs.size());
    }

    private static Table received(Focus focus, RowLog log, List<RecordedRow> rows) {
        List<Table.Column> columns =
                new ArrayList<>(fields("", log.ports(), line -> rows.get(line).values(), false));
        columns.add(new Table.Column(
                "source_line",
                Type.Scalar.BIGINT,
                line -> rows.get(line).origin().map(SourceEvent::line).orElse(null)));
        columns.add(time("arrived_at", line -> rows.get(line).arrival()));
        columns.add(time("rowtime", line -> rows.get(line).time()));
        if (focus.judge().hasWindows()) {
            IntFunction<Optional<RecordedRow>> judged = line -> rows.get(line).at(focus.judge());
            columns.add(time(
                    "watermark",
                    line -> judged.apply(line).map(RecordedRow::watermark).orElse(Times.NO_WATERMARK)));
            columns.add(new Table.Column(
                    "fate",
                    Type.Scalar.STRING,
                    line -> judged.apply(line)
                            .map(row -> row.fate().name().toLowerCase(Locale.ROOT))
                            .orElse(null)));
        }
        return Table.of(columns, rows.size());
    }

    private static Table.Column time(String name, IntToLongFunction time) {
        return new Table.Column(
                name,
                Type.Scalar.TIMESTAMP,
                line -> Times.isInRange(time.applyAsLong(line)) ? Instant.ofEpochMilli(time.applyAsLong(line)) : null);
    }

    /** Inputs share a column where they have the same field. A line's row is made once for all its columns. */
    private static List<Table.Column> fields(
            String prefix, List<PortLog> ports, IntFunction<@Nullable Row> rowOn, boolean all) {
        LatestRow latest = new LatestRow(rowOn);
        return ports.stream()
                .flatMap(port -> IntStream.range(0, port.schema().size())
                        .filter(index -> all || port.size() == 0 || port.hasValues(index))
                        .mapToObj(port.schema()::field))
                .distinct()
                .map(field -> new Table.Column(prefix + field.name(), field.type(), line -> latest.value(line, field)))
                .toList();
    }

    private static @Nullable Row rowOf(Comparison.@Nullable Result result) {
        return result == null ? null : result.row();
    }

    private static final class LatestRow {
        private final IntFunction<@Nullable Row> rowOn;
        private int line = -1;
        private @Nullable Row row;

        LatestRow(IntFunction<@Nullable Row> rowOn) {
            this.rowOn = rowOn;
        }

        @Nullable
        Object value(int wanted, Field field) {
            if (wanted != line) {
                line = wanted;
                row = rowOn.apply(wanted);
            }
            int index = row == null ? -1 : row.schema().fields().indexOf(field);
            return row == null || index < 0 ? null : row.get(index);
        }
    }
}
