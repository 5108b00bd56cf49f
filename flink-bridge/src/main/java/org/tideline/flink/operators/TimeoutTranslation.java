package org.tideline.flink.operators;

import java.io.IOException;
import java.time.Instant;
import java.util.function.Function;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;

/** A keyed function with one event-time timer, which each newer row moves. */
final class TimeoutTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        return new Watching(node).after(node);
    }

    private static final class Watching extends KeyedRows {
        private final long afterMillis;
        private transient ValueState<Long> lastSeen;

        Watching(Site node) {
            super(node);
            afterMillis = node.properties().millis("after");
        }

        @Override
        public void open(OpenContext context) {
            lastSeen = lasting("last-seen", Types.LONG);
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
            Long seen = lastSeen.value();
            if (seen == null || row.time() > seen) {
                if (seen != null) {
                    context.timerService().deleteEventTimeTimer(seen + afterMillis);
                }
                lastSeen.update(row.time());
                context.timerService().registerEventTimeTimer(row.time() + afterMillis);
            }
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Row> out) throws IOException {
            Row result = Rows.startingWith(context.getCurrentKey(), time, spec);
            result.set(context.getCurrentKey().size(), Instant.ofEpochMilli(lastSeen.value()));
            lastSeen.clear();
            out.collect(result);
        }
    }
}
