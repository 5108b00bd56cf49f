package org.tideline.engine.nodes.aggregate;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.aggregate.Feed;
import org.tideline.engine.buffer.ExpiringTable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Change;
import org.tideline.engine.data.Row;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.Codec;
import org.tideline.engine.trace.Drop;

/** Each key's accumulator, and the changelog of its results. A call reads and writes a key's state once. */
final class RunningResults {
    private final Aggregation aggregation;
    private final OperatorContext context;
    private final Tracer tracer;
    private final Output output;
    private final int keyFields;
    private final ExpiringTable<Group> groups;
    private final Feed feed = new Feed();
    private final Row before;
    private final Row after;

    private static final class Group {
        final Accumulator accumulator;

        /** Of the result that stands downstream, so that its retraction finds the same window there. */
        long time;

        Group(Accumulator accumulator, long time) {
            this.accumulator = accumulator;
            this.time = time;
        }
    }

    /** What one subtask makes of its share of a key's rows. */
    private record Partial(Accumulator added, Accumulator retracted) {}

    RunningResults(Planning node, Aggregation aggregation, StreamShape results, OperatorContext context) {
        this.aggregation = aggregation;
        this.context = context;
        tracer = new Tracer(context);
        output = context.output(Port.MAIN);
        keyFields = node.input().key().size();
        Codec<Group> codec = Codec.of(
                (group, out) -> {
                    aggregation.write(group.accumulator, out);
                    out.writeLong(group.time);
                },
                in -> new Group(aggregation.read(in), in.readLong()),
                group -> aggregation.show(group.accumulator));
        groups = new ExpiringTable<>(context, node.arguments(), "accumulators", codec, (key, group) -> {});
        before = new Row(results.schema());
        after = new Row(results.schema());
    }

    void add(Object key, List<HeldRow> rows) {
        update(key, rows, accumulator -> {
            for (HeldRow held : rows) {
                if (held.row().change().isRetraction() && accumulator.isEmpty()) {
                    tracer.dropped(key, held.number(), Drop.NOTHING_TO_RETRACT);
                } else {
                    aggregation.add(accumulator, held.row(), held.number(), feed);
                }
            }
        });
    }

    /** Rows are dealt to the subtasks in turn, and each sends on one partial result for the key. */
    void addInTwoPhases(Object key, List<HeldRow> rows) {
        Map<Long, Partial> partials = new TreeMap<>();
        for (HeldRow held : rows) {
            Partial partial =
                    partials.computeIfAbsent(held.number() % context.keyGroups().subtasks(), subtask -> {
                        context.countShuffled(key);
                        return new Partial(aggregation.newAccumulator(), aggregation.newAccumulator());
                    });
            aggregation.collect(
                    held.row().change().isRetraction() ? partial.retracted : partial.added,
                    held.row(),
                    held.number(),
                    feed);
        }
        update(key, rows, accumulator -> {
            // A row may be retracted on another subtask than the one that added it.
            partials.values().forEach(partial -> aggregation.merge(accumulator, partial.added));
            partials.values().stream()
                    .filter(partial -> !partial.retracted.isEmpty())
                    .forEach(partial -> aggregation.subtract(accumulator, partial.retracted));
        });
    }

    private void update(Object key, List<HeldRow> rows, Consumer<Accumulator> change) {
        long time = rows.get(rows.size() - 1).time();
        Group group = groups.edit(key);
        if (group == null) {
            open(key, new Group(aggregation.newAccumulator(), time), change);
            return;
        }
        compute(key, group.accumulator, group.time, before);
        change.accept(group.accumulator);
        if (group.accumulator.isEmpty()) {
            groups.remove(key);
            emit(before, Change.DELETE);
            return;
        }
        compute(key, group.accumulator, time, after);
        if (hasChanged()) {
            group.time = time;
            emit(before, Change.UPDATE_BEFORE);
            emit(after, Change.UPDATE_AFTER);
        }
    }

    private void open(Object key, Group group, Consumer<Accumulator> change) {
        change.accept(group.accumulator);
        if (!group.accumulator.isEmpty()) {
            groups.create(key, group);
            compute(key, group.accumulator, group.time, after);
            emit(after, Change.INSERT);
        }
    }

    private void compute(Object key, Accumulator accumulator, long time, Row target) {
        RowKey.write(key, keyFields, target);
        aggregation.writeResults(accumulator, target, keyFields);
        target.setTime(time);
    }

    private boolean hasChanged() {
        for (int field = keyFields; field < after.schema().size(); field++) {
            if (!Objects.equals(before.get(field), after.get(field))) {
                return true;
            }
        }
        return false;
    }

    private void emit(Row row, Change change) {
        row.setChange(change);
        output.emit(row);
    }
}
