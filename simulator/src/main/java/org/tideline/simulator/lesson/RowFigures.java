package org.tideline.simulator.lesson;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.tideline.engine.data.Row;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.Fate;
import org.tideline.simulator.recording.RecordedRow;

/** The figures of the rows that a node takes and gives. */
final class RowFigures {
    private static final Texts TEXTS = Texts.of(RowFigures.class);

    private RowFigures() {}

    static Reading received(Gauge gauge) {
        return gauge.count(gauge.node().rows().upTo(gauge.step()).size());
    }

    static Reading given(Gauge gauge) {
        return gauge.count(results(gauge).size());
    }

    /** A retraction takes its value off again. */
    static Reading sum(Gauge gauge) {
        int field = field(gauge);
        return gauge.of(results(gauge).stream()
                .filter(row -> !row.isNull(field))
                .mapToDouble(row -> gauge.number(row.get(field)) * (row.change().isRetraction() ? -1 : 1))
                .sum());
    }

    static Reading last(Gauge gauge) {
        int field = field(gauge);
        List<Row> rows = results(gauge);
        return rows.isEmpty()
                ? gauge.none()
                : gauge.of(gauge.number(rows.get(rows.size() - 1).get(field)));
    }

    static Reading firstRowAt(Gauge gauge) {
        if (results(gauge).isEmpty()) {
            return gauge.none();
        }
        int step = gauge.node().results().steps().getInt(0);
        return gauge.of(
                (double) gauge.recording().steps().clock(step),
                gauge.node().firings().ofResult(0).orElse(null),
                step);
    }

    /** The rows that only one of two nodes is left with, in whatever order they came. */
    static Reading differing(Gauge gauge) {
        Map<Object, Long> surplus = new HashMap<>();
        tally(results(gauge), 1, surplus);
        tally(gauge.node(gauge.argument()).results().rowsUpTo(gauge.step()), -1, surplus);
        return gauge.count(surplus.values().stream().mapToLong(Math::abs).sum());
    }

    static Reading late(Gauge gauge) {
        List<RecordedRow> late = gauge.node().rows().tooLateUpTo(gauge.step());
        return gauge.of(late.size(), late.isEmpty() ? null : late.get(0), gauge.step());
    }

    static Reading firstLate(Gauge gauge) {
        return gauge.node().rows().tooLateUpTo(gauge.step()).stream()
                .findFirst()
                .map(row -> gauge.of((double) row.time(), row, row.step()))
                .orElseGet(gauge::none);
    }

    static Reading fate(Gauge gauge) {
        RecordedRow row = gauge.event();
        return gauge.of(List.of(Fate.values()).indexOf(row.fate()), row, row.step());
    }

    static Reading windowsOf(Gauge gauge) {
        RecordedRow row = gauge.event();
        return gauge.of(row.placements().size(), row, row.step());
    }

    private static List<Row> results(Gauge gauge) {
        return gauge.node().results().rowsUpTo(gauge.step());
    }

    private static void tally(List<Row> rows, long sign, Map<Object, Long> surplus) {
        rows.forEach(row -> surplus.merge(row.byName(), row.change().isRetraction() ? -sign : sign, Long::sum));
    }

    private static int field(Gauge gauge) {
        List<String> names = gauge.node().results().schema().names();
        String name = gauge.argument();
        if (!names.contains(name)) {
            throw TEXTS.error("field.unknown", gauge.node().id(), Hints.excerpt(name), Hints.nearest(name, names));
        }
        return names.indexOf(name);
    }
}
