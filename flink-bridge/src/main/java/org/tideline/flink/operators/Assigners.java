package org.tideline.flink.operators;

import java.time.Duration;
import java.util.Collection;
import org.apache.flink.api.common.ExecutionConfig;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.streaming.api.windowing.assigners.EventTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.ProcessingTimeSessionWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.SlidingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingEventTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.TumblingProcessingTimeWindows;
import org.apache.flink.streaming.api.windowing.assigners.WindowAssigner;
import org.apache.flink.streaming.api.windowing.triggers.EventTimeTrigger;
import org.apache.flink.streaming.api.windowing.triggers.ProcessingTimeTrigger;
import org.apache.flink.streaming.api.windowing.triggers.Trigger;
import org.apache.flink.streaming.api.windowing.windows.TimeWindow;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.runtime.operators.window.groupwindow.assigners.CumulativeWindowAssigner;
import org.tideline.flink.node.NodeProperties;

/** Flink's window assigner for a node's {@code window}. */
final class Assigners {
    private Assigners() {}

    static WindowAssigner<Object, TimeWindow> of(NodeProperties node) {
        boolean inEventTime = !node.is("time", "processing");
        Duration size = Duration.ofMillis(node.millis("window.size"));
        Duration slide = Duration.ofMillis(node.millis("window.slide"));
        Duration gap = Duration.ofMillis(node.millis("window.gap"));
        Duration offset = Duration.ofMillis(node.millis("window.offset"));
        return switch (node.text("window.kind")) {
            case "tumbling" ->
                inEventTime
                        ? TumblingEventTimeWindows.of(size, offset)
                        : TumblingProcessingTimeWindows.of(size, offset);
            case "sliding" ->
                inEventTime
                        ? SlidingEventTimeWindows.of(size, slide, offset)
                        : SlidingProcessingTimeWindows.of(size, slide, offset);
            case "session" ->
                inEventTime ? EventTimeSessionWindows.withGap(gap) : ProcessingTimeSessionWindows.withGap(gap);
            default ->
                new Cumulating(
                        CumulativeWindowAssigner.of(size, Duration.ofMillis(node.millis("window.step")))
                                .withOffset(offset),
                        inEventTime);
        };
    }

    /** Only Flink SQL has cumulating windows. This lends its assigner to the DataStream API. */
    private static final class Cumulating extends WindowAssigner<Object, TimeWindow> {
        private final CumulativeWindowAssigner ofSql;
        private final boolean inEventTime;

        Cumulating(CumulativeWindowAssigner ofSql, boolean inEventTime) {
            this.ofSql = ofSql;
            this.inEventTime = inEventTime;
        }

        @Override
        public Collection<TimeWindow> assignWindows(Object row, long time, WindowAssignerContext context) {
            return ofSql
                    .assignWindows(new GenericRowData(0), inEventTime ? time : context.getCurrentProcessingTime())
                    .stream()
                    .map(window -> new TimeWindow(window.getStart(), window.getEnd()))
                    .toList();
        }

        @Override
        public Trigger<Object, TimeWindow> getDefaultTrigger() {
            return inEventTime ? EventTimeTrigger.create() : ProcessingTimeTrigger.create();
        }

        @Override
        public TypeSerializer<TimeWindow> getWindowSerializer(ExecutionConfig config) {
            return new TimeWindow.Serializer();
        }

        @Override
        public boolean isEventTime() {
            return inEventTime;
        }
    }
}
