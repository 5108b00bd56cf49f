package org.tideline.simulator.recording;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.TimerKind;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.recording.columns.Series;
import org.tideline.simulator.recording.columns.Slots;

/**
 * What a node with timers, held rows or values did, in order. So that the columns pack well, links are distances back,
 * and a deed repeats the number before it in each column that it has no use for.
 */
public final class DeedLog {
    final Column acts;
    final Column keyIds;
    final Column details;
    final Column hasRows;
    final Column rows;
    final Column times;
    final Column lengths;
    final Column places;
    final Column causes;
    final Column origins;
    final Slots endings;
    final Slots holdOfRow;
    final Slots dropOfRow;
    final Column firingSteps;
    final List<@Nullable Object> values = new ArrayList<>();
    final List<Object> knownDetails = new ArrayList<>();

    private final NodeLog node;
    private final Column steps;
    private final Map<Gauge, Series> gauges = new EnumMap<>(Gauge.class);

    DeedLog(NodeLog node, Budget budget) {
        this.node = node;
        steps = new Column(budget);
        acts = new Column(budget);
        keyIds = new Column(budget);
        details = new Column(budget);
        hasRows = new Column(budget);
        rows = new Column(budget);
        times = new Column(budget);
        lengths = new Column(budget);
        places = new Column(budget);
        causes = new Column(budget);
        origins = new Column(budget);
        endings = new Slots(budget, -1);
        holdOfRow = new Slots(budget, -1);
        dropOfRow = new Slots(budget, -1);
        firingSteps = new Column(budget);
    }

    public int size() {
        return steps.size();
    }

    public Deed get(int index) {
        return new Deed(node, index);
    }

    public Column steps() {
        return steps;
    }

    public List<Deed> during(int step) {
        return steps.rangeOf(step).map(this::get);
    }

    /** The deeds of the whole run that name this row, its arrival first. */
    public List<Deed> about(RecordedRow row) {
        List<Deed> found = new ArrayList<>();
        Range since = new Range(steps.countUpTo(row.step() - 1L), size());
        rows.visitBetween(row.index(), row.index(), since, Integer.MAX_VALUE, index -> {
            if (hasRows.get(index) != 0) {
                found.add(get(index));
            }
        });
        return found;
    }

    /** The other rows with which this one made a result, in the whole run. */
    public List<RecordedRow> partnersOf(RecordedRow row) {
        return about(row).stream()
                .filter(deed -> deed.act() == Act.USED)
                .flatMap(use -> use.emission().stream())
                .flatMap(emitted -> emitted.used().stream())
                .filter(other -> !other.equals(row))
                .distinct()
                .toList();
    }

    public Optional<Deed> holdOf(RecordedRow row) {
        return at(holdOfRow.get(row.index()));
    }

    public Optional<Deed> dropOf(RecordedRow row) {
        return at(dropOfRow.get(row.index()));
    }

    /** The deed that emitted the row at this place in a port. */
    public Optional<Deed> emissionOf(String port, int place) {
        List<Deed> found = new ArrayList<>();
        places.visitBetween(
                place, place, steps.rangeOf(node.port(port).steps().get(place)), Integer.MAX_VALUE, index -> {
                    if (get(index).is(Act.EMITTED, port)) {
                        found.add(get(index));
                    }
                });
        return found.stream().findFirst();
    }

    /** Whether any deed of the run has this {@link Deed#detail}. */
    public boolean has(Object detail) {
        return knownDetails.contains(detail);
    }

    public boolean hasMatches() {
        return gauges.containsKey(Gauge.PARTIAL_MATCHES);
    }

    /** Whether the node ever waits for its watermark. */
    public boolean areInEventTime() {
        return has(TimerKind.EVENT_TIME)
                || has(Holding.FOR_WATERMARK)
                || has(Holding.FOR_MATCHES)
                || node.rows().tooLate().size() > 0
                || node.hasWindows();
    }

    /** Those that the node has any use for in this run. */
    public Map<Gauge, Long> gaugesAt(int step) {
        Map<Gauge, Long> counts = new EnumMap<>(Gauge.class);
        gauges.forEach((gauge, series) -> counts.put(gauge, series.at(step)));
        return counts;
    }

    Object detailOf(int index) {
        return knownDetails.get(details.getInt(index));
    }

    void count(Gauge gauge, int step, int change) {
        Series series = gauges.computeIfAbsent(gauge, added -> new Series(node.steps().budget, 0));
        series.set(step, series.latest() + change);
    }

    private Optional<Deed> at(int index) {
        return index < 0 ? Optional.empty() : Optional.of(get(index));
    }
}
