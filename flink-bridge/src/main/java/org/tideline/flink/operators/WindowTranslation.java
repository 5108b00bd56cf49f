package org.tideline.flink.operators;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.WindowedStream;
import org.apache.flink.streaming.api.functions.windowing.ProcessWindowFunction;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.GlobalWindow;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.tideline.engine.aggregate.Accumulator;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** Flink's window operator, with its assigners, triggers, allowed lateness and late side output. */
final class WindowTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        NodeProperties properties = node.properties();
        Spec spec = node.spec();
        Aggregates aggregates = new Aggregates(spec);
        if (properties.is("window.kind", "count")) {
            int size = properties.count("window.size");
            int slide = properties.find("window.slide", Integer.class).orElse(size);
            return node.ports((size == slide
                            ? node.keyed(0).countWindow(size)
                            : node.keyed(0).countWindow(size, slide))
                    .aggregate(aggregates, new Counted(aggregates), aggregates.type(), aggregates.type(), spec.type()));
        }
        if (properties.is("output", "rows")) {
            return node.ports(
                    properties.is("window.kind", "session")
                            ? inTime(node).process(new RowsOfSession(spec), spec.type())
                            : node.beside(node.input(), node.input().process(new RowsInWindows(node), spec.type())));
        }
        WindowResults results = new WindowResults(spec, aggregates, properties.is("window.kind", "session"));
        return node.ports(
                inTime(node).aggregate(aggregates, results, aggregates.type(), aggregates.type(), spec.type()));
    }

    @Override
    public boolean readsClock(NodeProperties node) {
        return node.is("time", "processing") || node.has("emitEvery");
    }

    private static WindowedStream<Row, List<?>, TimeWindow> inTime(Site node) {
        NodeProperties properties = node.properties();
        WindowAssigner<Object, TimeWindow> assigner = Assigners.of(properties);
        WindowedStream<Row, List<?>, TimeWindow> windows = node.keyed(0)
                .window(assigner)
                .allowedLateness(Duration.ofMillis(properties.millis("allowedLateness")))
                .sideOutputLateData(node.spec().tag(Port.LATE));
        return properties.has("emitEvery")
                ? windows.trigger(new EarlyTrigger(assigner, properties.millis("emitEvery")))
                : windows;
    }

    static Row within(TimeWindow window, Row row, Spec spec) {
        return WindowResults.mark(Rows.startingWith(row, spec), row.schema().size(), window);
    }

    private static final class Counted extends ProcessWindowFunction<Accumulator, Row, List<?>, GlobalWindow> {
        private final Aggregates aggregates;

        Counted(Aggregates aggregates) {
            this.aggregates = aggregates;
        }

        @Override
        public void process(List<?> key, Context context, Iterable<Accumulator> only, Collector<Row> out) {
            Rows.update(null, aggregates.result(key, only.iterator().next(), Row.NO_TIME), out);
        }
    }

    private static final class RowsOfSession extends ProcessWindowFunction<Row, Row, List<?>, TimeWindow> {
        private final Spec spec;

        RowsOfSession(Spec spec) {
            this.spec = spec;
        }

        @Override
        public void process(List<?> key, Context context, Iterable<Row> rows, Collector<Row> out) {
            rows.forEach(row -> out.collect(within(context.window(), row, spec)));
        }
    }
}
