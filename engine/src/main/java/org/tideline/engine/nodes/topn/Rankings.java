package org.tideline.engine.nodes.topn;

import static java.util.Objects.requireNonNullElse;
import static org.tideline.engine.state.StateTable.ONLY;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.buffer.SortedRows;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.state.Codec;
import org.tideline.engine.state.ListCodec;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.trace.Drop;
import org.tideline.engine.trace.Release;

/** The best rows of each partition. Where rows may be retracted, the others are kept in reserve to move up. */
final class Rankings {

    private final List<Criterion> criteria;
    private final int most;
    private final boolean retracting;
    private final OperatorContext context;
    private final Tracer tracer;
    private final Cell scratch = new Cell();
    private final Comparator<HeldRow> order;
    private final StateTable<List<HeldRow>> leaders;
    private final SortedRows reserve;

    record Criterion(Expression value, boolean descending) {}

    Rankings(StreamShape input, List<Criterion> criteria, int most, boolean lastWinsTies, OperatorContext context) {
        this.criteria = criteria;
        this.most = most;
        this.context = context;
        retracting = input.retracting();
        tracer = new Tracer(context);
        order = ((Comparator<HeldRow>) this::compare)
                .thenComparing(lastWinsTies && !retracting ? HeldRow.BY_ARRIVAL.reversed() : HeldRow.BY_ARRIVAL);
        Codec<HeldRow> codec = HeldRow.codec(List.of(input));
        leaders = context.state().table("best", new ListCodec<>(codec));
        reserve = new SortedRows(context.state(), "reserve", codec, order);
    }

    List<HeldRow> best(Object partition) {
        return requireNonNullElse(leaders.get(partition, ONLY), List.of());
    }

    /** Adds or retracts the row in hand. If that changes the best rows, it tells them as they were and as they are. */
    void apply(Object key, Object partition, Row row, BiConsumer<List<HeldRow>, List<HeldRow>> onChange) {
        HeldRow held = new HeldRow(0, context.rowNumber(), row.copy());
        List<HeldRow> before = best(partition);
        List<HeldRow> after = row.change().isRetraction()
                ? without(key, partition, before, held)
                : with(key, partition, before, held);
        if (after == null) {
            return;
        }
        if (after.isEmpty()) {
            leaders.remove(partition, ONLY);
        } else {
            leaders.put(partition, ONLY, after);
        }
        onChange.accept(before, after);
    }

    void clear(Object key, Object partition) {
        best(partition).forEach(held -> tracer.released(key, held.number(), Release.EXPIRED));
        leaders.remove(partition, ONLY);
        for (HeldRow held = pollReserve(partition); held != null; held = pollReserve(partition)) {
            tracer.released(key, held.number(), Release.EXPIRED);
        }
    }

    private @Nullable List<HeldRow> with(Object key, Object partition, List<HeldRow> best, HeldRow fresh) {
        if (best.size() == most && order.compare(best.get(most - 1), fresh) < 0) {
            demote(key, partition, fresh);
            return null;
        }
        List<HeldRow> changed = new ArrayList<>(best);
        changed.add(SortedRows.countWhile(best, other -> order.compare(other, fresh) < 0), fresh);
        if (changed.size() > most) {
            demote(key, partition, changed.remove(most));
        }
        return changed;
    }

    private @Nullable List<HeldRow> without(Object key, Object partition, List<HeldRow> best, HeldRow retraction) {
        tracer.released(key, retraction.number(), Release.DUE);
        Predicate<HeldRow> ahead = other -> compare(other, retraction) < 0;
        int rank = SortedRows.countWhile(best, ahead);
        List<HeldRow> found = new ArrayList<>(best.subList(rank, Math.min(rank + 1, best.size())));
        if (found.isEmpty()) {
            reserve.scan(partition, ahead, next -> !found.add(next));
        }
        if (found.isEmpty() || compare(found.get(0), retraction) != 0) {
            tracer.dropped(key, retraction.number(), Drop.NOTHING_TO_RETRACT);
            return null;
        }
        tracer.released(key, found.get(0).number(), Release.RETRACTED);
        if (rank == best.size()) {
            reserve.remove(partition, found.get(0));
            return null;
        }
        List<HeldRow> changed = new ArrayList<>(best);
        changed.remove(rank);
        Optional.ofNullable(pollReserve(partition)).ifPresent(changed::add);
        return changed;
    }

    private void demote(Object key, Object partition, HeldRow held) {
        if (retracting) {
            reserve.add(partition, held);
        } else {
            tracer.released(key, held.number(), Release.REPLACED);
            tracer.dropped(key, held.number(), Drop.OUTRANKED);
        }
    }

    private @Nullable HeldRow pollReserve(Object partition) {
        return retracting ? reserve.pollFirst(partition) : null;
    }

    /** In a changelog the order of arrival means little, so ties go by all fields, and equal means the same row. */
    private int compare(HeldRow left, HeldRow right) {
        for (Criterion criterion : criteria) {
            int sign = Comparison.ASCENDING.compare(
                    criterion.value.value(left.row(), scratch), criterion.value.value(right.row(), scratch));
            if (sign != 0) {
                return criterion.descending ? -Integer.signum(sign) : sign;
            }
        }
        if (!retracting) {
            return 0;
        }
        for (int field = 0; field < left.row().schema().size(); field++) {
            int sign = Comparison.ASCENDING.compare(
                    left.row().get(field), right.row().get(field));
            if (sign != 0) {
                return sign;
            }
        }
        return Long.compare(left.time(), right.time());
    }
}
