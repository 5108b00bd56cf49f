package org.tideline.engine.sql;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.pipeline.Port;

/**
 * A table in the making: a stream, and the columns that a query sees in it.
 *
 * @param pending windows that no node has assigned yet, so that an aggregate or a join can do it itself. Their columns
 *     have no fields. Once they have, each row's time is its window's last millisecond.
 * @param lagMillis how far the watermark must be held back before a time column can be relied on
 */
record Relation(Port port, List<Column> columns, @Nullable Windowing pending, long lagMillis) {
    Relation(Port port, List<Column> columns) {
        this(port, columns, null, 0);
    }

    Relation at(Port other) {
        return new Relation(other, columns, pending, lagMillis);
    }

    Relation with(List<Column> others) {
        return new Relation(port, others, pending, lagMillis);
    }

    Relation withEach(UnaryOperator<Column> change) {
        return with(columns.stream().map(change).toList());
    }

    Relation plus(Column added) {
        return with(Stream.concat(columns.stream(), Stream.of(added)).toList());
    }

    Relation awaiting(@Nullable Windowing windows) {
        return new Relation(port, columns, windows, lagMillis);
    }

    /** Once fields have these new names, which must include those that pending sessions are partitioned by. */
    Relation withPartitionIn(Map<String, String> moved) {
        return pending == null
                ? this
                : awaiting(new Windowing(
                        pending.properties(),
                        pending.partition().stream().map(moved::get).toList(),
                        pending.place()));
    }

    Relation lagging(long millis) {
        return new Relation(port, columns, pending, millis);
    }

    Relation outsideWindows() {
        return withEach(column -> column.as(column.role().outsideWindow()));
    }

    /** For rows that waited for their window to end: the watermark has passed the times that they came with. */
    Relation delayed() {
        return withEach(column -> column.role() == Role.EVENT_TIME ? column.as(Role.PLAIN) : column);
    }

    List<Column> visible() {
        return columns.stream().filter(column -> !column.hidden()).toList();
    }

    boolean isPending(Column column) {
        return pending != null && column.role().isOfWindow();
    }
}
