package org.tideline.flink.operators;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.FieldPath;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.expression.term.Comparison;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;

/** The order of a top-n node, over a plain list of rows. */
final class Ranking implements Serializable {
    private final Spec spec;
    private final int most;
    private final boolean lastWinsTies;
    private final Lazy<Comparator<Row>> order;

    private record Criterion(String by, boolean descending) implements Serializable {}

    Ranking(Site node) {
        NodeProperties properties = node.properties();
        Spec sent = node.spec();
        List<Criterion> criteria = Stream.concat(Stream.of(properties), properties.items("thenBy").stream())
                .map(item -> new Criterion(item.text("by"), item.is("descending", true)))
                .toList();
        spec = sent;
        most = properties.count("n");
        lastWinsTies = properties.is("ties", "last");
        order = new Lazy<>(() -> orderOf(criteria, sent));
    }

    /** Adds a row to a sorted list, or takes out the one that it retracts. */
    void apply(Row row, List<Row> held) {
        spec.locate(() -> {
            int place = 0;
            int passes = lastWinsTies || row.change().isRetraction() ? 0 : 1;
            while (place < held.size() && order.get().compare(held.get(place), row) < passes) {
                place++;
            }
            if (!row.change().isRetraction()) {
                held.add(place, row);
            } else if (place < held.size() && order.get().compare(held.get(place), row) == 0) {
                held.remove(place);
            }
        });
        if (held.size() > most && !spec.input(0).retracting()) {
            held.remove(most);
        }
    }

    /** New rows, with their ranks. */
    List<Row> best(List<Row> held) {
        List<Row> best = new ArrayList<>();
        for (Row row : held.subList(0, Math.min(most, held.size()))) {
            Row ranked = Rows.startingWith(row, spec);
            best.add(ranked);
            ranked.set(row.schema().size(), (long) best.size());
        }
        return best;
    }

    static void update(List<Row> before, List<Row> after, Collector<Row> out) {
        for (int rank = 0; rank < Math.max(before.size(), after.size()); rank++) {
            Row old = rank < before.size() ? before.get(rank) : null;
            Row fresh = rank < after.size() ? after.get(rank) : null;
            if (old == null
                    || fresh == null
                    || old.time() != fresh.time()
                    || !old.values().equals(fresh.values())) {
                Rows.update(old, fresh, out);
            }
        }
    }

    private static Comparator<Row> orderOf(List<Criterion> criteria, Spec spec) {
        List<Comparator<Row>> orders = new ArrayList<>();
        for (Criterion criterion : criteria) {
            Scope scope = spec.planning().scope();
            Expression by = FieldPath.find(scope.schema(), criterion.by()).isPresent()
                    ? scope.field(criterion.by())
                    : spec.compile(criterion.by());
            orders.add(Comparator.comparing(
                    row -> by.value(row, new Cell()),
                    criterion.descending() ? Comparison.ASCENDING.reversed() : Comparison.ASCENDING));
        }
        Comparator<Row> order =
                orders.stream().reduce(Comparator::thenComparing).orElseThrow();
        return spec.input(0).retracting()
                ? order.thenComparing(Ranking::byAllFields).thenComparingLong(Row::time)
                : order;
    }

    private static int byAllFields(Row left, Row right) {
        return Arrays.compare(left.values().toArray(), right.values().toArray(), Comparison.ASCENDING);
    }
}
