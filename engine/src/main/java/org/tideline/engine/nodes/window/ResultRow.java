package org.tideline.engine.nodes.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.aggregate.Aggregation;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.engine.windowing.WindowSpec;

/** Lays out the row of a window's aggregates: its key, its place in time if it has one, and the results. */
final class ResultRow {
    private final Aggregation aggregation;
    private final int keyFields;
    private final boolean timed;
    private final Row result;

    ResultRow(WindowSpec spec, Aggregation aggregation) {
        this.aggregation = aggregation;
        keyFields = spec.inputs().get(0).key().size();
        timed = spec.results().timed();
        result = new Row(spec.results().schema());
    }

    static Schema schema(StreamShape input, boolean timed, Aggregation aggregation) {
        List<Field> fields = new ArrayList<>(RowKey.fields(input));
        fields.addAll(timed ? WindowFields.BOTH : List.of());
        fields.addAll(aggregation.fields());
        return new Schema(fields);
    }

    /** There is no row once all that the window held has been retracted. */
    void give(Object key, Window window, Accumulator accumulator, Consumer<Row> results) {
        if (accumulator.isEmpty()) {
            return;
        }
        RowKey.write(key, keyFields, result);
        if (timed) {
            WindowFields.write(window, result, keyFields);
            result.setTime(window.lastMillisecond());
        }
        aggregation.writeResults(accumulator, result, timed ? keyFields + WindowFields.BOTH.size() : keyFields);
        results.accept(result);
    }
}
