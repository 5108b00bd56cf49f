package org.tideline.flink.operators;

import java.util.Comparator;
import java.util.List;
import org.apache.flink.api.common.serialization.SerializerConfigImpl;
import org.apache.flink.api.common.state.MapState;
import org.apache.flink.api.common.state.MapStateDescriptor;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.CollectionUtil;
import org.apache.flink.util.Collector;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.node.Spec;

/** Makes a row of each firing. If the node retracts, the results that stand are kept in the key's state. */
final class WindowResults extends ProcessWindowFunction<Accumulator, Row, List<?>, TimeWindow> {
    private final Spec spec;
    private final Aggregates aggregates;
    private final boolean merging;
    private final MapStateDescriptor<TimeWindow, Row> standing;

    WindowResults(Spec spec, Aggregates aggregates, boolean merging) {
        this.spec = spec;
        this.aggregates = aggregates;
        this.merging = merging;
        standing = new MapStateDescriptor<>(
                "standing", new TimeWindow.Serializer(), spec.type().createSerializer(new SerializerConfigImpl()));
    }

    /** Writes the window's start and end from this field on, and gives the row the window's time. */
    static Row mark(Row row, int field, TimeWindow window) {
        row.setWord(field, window.getStart());
        row.setWord(field + 1, window.getEnd());
        row.setTime(window.maxTimestamp());
        return row;
    }

    @Override
    public void process(List<?> key, Context context, Iterable<Accumulator> only, Collector<Row> out) throws Exception {
        TimeWindow window = context.window();
        Row result = aggregates.result(key, only.iterator().next(), Row.NO_TIME);
        if (result != null) {
            mark(result, key.size(), window);
        }
        if (!spec.output(Port.MAIN).retracting()) {
            Rows.update(null, result, out);
            return;
        }
        MapState<TimeWindow, Row> results = context.globalState().getMapState(standing);
        if (merging) {
            withdrawParts(window, results, out);
        }
        Row before = results.get(window);
        if (before == null || result == null || !before.values().equals(result.values())) {
            Rows.update(before, result, out);
        }
        if (result == null) {
            results.remove(window);
        } else {
            results.put(window, result);
        }
    }

    @Override
    public void clear(Context context) throws Exception {
        if (spec.output(Port.MAIN).retracting()) {
            context.globalState().getMapState(standing).remove(context.window());
        }
    }

    private static void withdrawParts(TimeWindow session, MapState<TimeWindow, Row> results, Collector<Row> out)
            throws Exception {
        List<TimeWindow> parts = CollectionUtil.iterableToList(results.keys()).stream()
                .filter(part -> !part.equals(session) && session.cover(part).equals(session))
                .sorted(Comparator.comparingLong(TimeWindow::getStart))
                .toList();
        for (TimeWindow part : parts) {
            Rows.update(results.get(part), null, out);
            results.remove(part);
        }
    }
}
