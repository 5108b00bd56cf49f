package org.tideline.drawing.rows;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.nodes.sink.SinkChart;
import org.tideline.simulator.recording.NodeLog;
import org.tideline.simulator.recording.PortLog;

/** What a sink's rows add up to after each step: a value for each place along the chart and each series. */
final class Points {
    static final int MOST = 500_000;

    /** A place in one series. */
    record Place(@Nullable Object series, @Nullable Object x) {}

    private final SinkChart chart;
    private final Map<Place, Integer> ids = new LinkedHashMap<>();
    private final Map<Place, Sum> sums = new HashMap<>();
    private final Map<List<@Nullable Object>, Replaced> results = new HashMap<>();
    private final int[] steps;
    private final int[] changedIds;
    private final double[] values;
    private int changes;
    private int rowsRead;
    final List<Place> places;

    private record Replaced(Place place, double value) {}

    /** The rows that stand at one place. Of several windows only the newest counts. */
    private static final class Sum {
        long window = Long.MIN_VALUE;
        long rows;
        double total;

        void add(long ofWindow, int sign, double value) {
            if (ofWindow > window) {
                window = ofWindow;
                rows = 0;
                total = 0;
            }
            if (ofWindow == window) {
                rows += sign;
                // Starting afresh keeps rounding errors from piling up.
                total = rows == 0 ? 0 : total + sign * value;
            }
        }
    }

    /** Reads the rows until there are {@link #MOST} points or window results. */
    Points(NodeLog sink, SinkChart chart) {
        this.chart = chart;
        PortLog port = sink.results();
        int room = port.size() * (chart.identity().isEmpty() ? 1 : 2);
        steps = new int[room];
        changedIds = new int[room];
        values = new double[room];
        while (rowsRead < port.size() && Math.max(ids.size(), results.size()) < MOST) {
            int step = port.steps().getInt(rowsRead);
            read(port.row(rowsRead++), step, sink.steps().clock(step));
        }
        places = List.copyOf(ids.keySet());
        Stream.of(ids, sums, results).forEach(Map::clear);
    }

    int rowsRead() {
        return rowsRead;
    }

    /** The value at each of the places when this step is over; NaN where there is none. */
    double[] at(int step) {
        double[] now = new double[places.size()];
        Arrays.fill(now, Double.NaN);
        for (int change = 0; change < changes && steps[change] <= step; change++) {
            now[changedIds[change]] = values[change];
        }
        return now;
    }

    /** The least or the greatest value that each place ever has, zero included. */
    double[] extremes(DoubleBinaryOperator further) {
        double[] extremes = new double[places.size()];
        for (int change = 0; change < changes; change++) {
            if (!Double.isNaN(values[change])) {
                extremes[changedIds[change]] = further.applyAsDouble(extremes[changedIds[change]], values[change]);
            }
        }
        return extremes;
    }

    private void read(Row row, int step, long clock) {
        Object x = chart.x().valueIn(row, clock);
        Object series = chart.series() == null ? null : chart.series().valueIn(row, clock);
        Object y = chart.y() == null ? (Object) 1 : chart.y().valueIn(row, clock);
        double value = y instanceof Number number ? number.doubleValue() : Double.NaN;
        long window = chart.window() != null && chart.window().valueIn(row) instanceof Instant time
                ? time.toEpochMilli()
                : Long.MIN_VALUE;
        Place place = new Place(series, x);
        boolean drawable = Double.isFinite(value) && (chart.bars() || Double.isFinite(position(x)));
        if (!chart.identity().isEmpty()) {
            List<@Nullable Object> identity = new ArrayList<>();
            chart.identity().forEach(field -> identity.add(field.valueIn(row)));
            Replaced earlier = drawable ? results.put(identity, new Replaced(place, value)) : results.remove(identity);
            if (earlier != null) {
                add(
                        chart.followsResult() ? new Place(earlier.place.series, x) : earlier.place,
                        window,
                        -1,
                        earlier.value,
                        step);
            }
        }
        if (drawable) {
            add(place, window, row.change().isRetraction() ? -1 : 1, value, step);
        }
    }

    private void add(Place place, long window, int sign, double value, int step) {
        Sum sum = sums.computeIfAbsent(chart.followsResult() ? new Place(place.series, null) : place, key -> new Sum());
        sum.add(window, sign, value);
        int id = ids.computeIfAbsent(place, key -> ids.size());
        if (changes == 0 || steps[changes - 1] != step || changedIds[changes - 1] != id) {
            changes++;
        }
        steps[changes - 1] = step;
        changedIds[changes - 1] = id;
        boolean stands = sum.rows > 0 || chart.followsResult();
        values[changes - 1] = stands && Double.isFinite(sum.total) ? sum.total : Double.NaN;
    }

    /** Where a time or a number lies on an axis; NaN for any other value. */
    static double position(@Nullable Object value) {
        if (value instanceof Instant time) {
            return (double) time.toEpochMilli();
        }
        return value instanceof Number number ? number.doubleValue() : Double.NaN;
    }
}
