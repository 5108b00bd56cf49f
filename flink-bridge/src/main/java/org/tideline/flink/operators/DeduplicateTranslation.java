package org.tideline.flink.operators;

import java.io.IOException;
import java.util.function.Function;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Translation;

/** A keyed function that remembers the row which it passed on. */
final class DeduplicateTranslation implements Translation {
    private static final String DUPLICATES = "duplicates";

    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        String keep = node.properties().text("keep");
        boolean byTime = keep.equals("earliest") || keep.equals("latest");
        return (node.spec().output(Port.MAIN).retracting() ? new Last(node, byTime) : new First(node, byTime))
                .after(node);
    }

    private static final class First extends KeyedRows {
        private final boolean byTime;
        private transient ValueState<Boolean> seen;
        private transient ValueState<Row> waiting;

        First(Site node, boolean byTime) {
            super(node);
            this.byTime = byTime;
        }

        @Override
        public void open(OpenContext context) {
            seen = expiring("seen", Types.BOOLEAN);
            waiting = lasting("waiting", spec.type());
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
            Row earliest = waiting.value();
            if (byTime && row.time() < context.timerService().currentWatermark()) {
                context.output(spec.tag(Port.LATE), row);
            } else if (seen.value() != null || (earliest != null && earliest.time() <= row.time())) {
                context.output(spec.tag(DUPLICATES), row);
            } else if (byTime) {
                if (earliest != null) {
                    context.timerService().deleteEventTimeTimer(earliest.time());
                    context.output(spec.tag(DUPLICATES), earliest);
                }
                waiting.update(row);
                context.timerService().registerEventTimeTimer(row.time());
            } else {
                seen.update(true);
                out.collect(row);
            }
        }

        @Override
        public void onTimer(long time, OnTimerContext context, Collector<Row> out) throws IOException {
            out.collect(waiting.value());
            waiting.clear();
            seen.update(true);
        }
    }

    private static final class Last extends KeyedRows {
        private final boolean byTime;
        private transient ValueState<Row> standing;

        Last(Site node, boolean byTime) {
            super(node);
            this.byTime = byTime;
        }

        @Override
        public void open(OpenContext context) {
            standing = expiring("standing", spec.type());
        }

        @Override
        public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
            Row before = standing.value();
            if (before != null && byTime && row.time() < before.time()) {
                context.output(spec.tag(DUPLICATES), row);
            } else {
                standing.update(row);
                Rows.update(before, row, out);
            }
        }
    }
}
