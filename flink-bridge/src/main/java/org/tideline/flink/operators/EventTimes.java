package org.tideline.flink.operators;

import java.time.Duration;
import org.apache.flink.api.common.eventtime.BoundedOutOfOrdernessWatermarks;
import org.apache.flink.api.common.eventtime.NoWatermarksGenerator;
import org.apache.flink.api.common.eventtime.Watermark;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeFailure;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Spec;

/** The event time of a row, and Flink's watermark generator for a node's {@code watermark}. */
final class EventTimes {
    private EventTimes() {}

    static long of(Row row, Expression time, Spec spec) {
        Cell value = new Cell();
        if (!spec.locating(() -> time.evaluate(row, value)) || !Times.isInRange(value.word)) {
            throw new NodeFailure(spec.id(), Texts.of(EventTimes.class).message("time.unusable"));
        }
        return value.word;
    }

    static Lazy.Recipe<WatermarkGenerator<Row>> generator(Spec spec, NodeProperties node) {
        if (node.is("watermark.strategy", "custom")) {
            String sql = node.text("watermark.delay");
            return () -> new DelayOfRow(
                    spec, Expressions.compile(sql, spec.planning().scope(spec.output(Port.MAIN))));
        }
        Duration delay = Duration.ofMillis(node.millis("watermark.delay"));
        return node.is("watermark.strategy", "none")
                ? NoWatermarksGenerator::new
                : () -> new BoundedOutOfOrdernessWatermarks<>(delay);
    }

    private static final class DelayOfRow implements WatermarkGenerator<Row> {
        private final Spec spec;
        private final Expression delay;
        private long largest = Long.MIN_VALUE;

        DelayOfRow(Spec spec, Expression delay) {
            this.spec = spec;
            this.delay = delay;
        }

        @Override
        public void onEvent(Row row, long time, WatermarkOutput out) {
            Cell millis = new Cell();
            if (spec.locating(() -> delay.evaluate(row, millis))) {
                largest = Math.max(largest, time - millis.word);
            }
        }

        @Override
        public void onPeriodicEmit(WatermarkOutput out) {
            out.emitWatermark(new Watermark(largest));
        }
    }
}
