package org.tideline.flink.operators;

import java.util.Comparator;
import org.apache.flink.streaming.api.functions.ProcessFunction;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;

/** Gives each row at once for each window that Flink's assigner finds for it. */
final class RowsInWindows extends ProcessFunction<Row, Row> {
    private final Spec spec;
    private final WindowAssigner<Object, TimeWindow> assigner;

    RowsInWindows(Site node) {
        spec = node.spec();
        assigner = Assigners.of(node.properties());
    }

    @Override
    public void processElement(Row row, Context context, Collector<Row> out) {
        WindowAssigner.WindowAssignerContext clock = new WindowAssigner.WindowAssignerContext() {
            @Override
            public long getCurrentProcessingTime() {
                return context.timerService().currentProcessingTime();
            }
        };
        assigner.assignWindows(row, row.time(), clock).stream()
                .sorted(Comparator.comparingLong(TimeWindow::getEnd))
                .forEach(window -> out.collect(WindowTranslation.within(window, row, spec)));
    }
}
