package org.tideline.flink.operators;

import java.util.concurrent.ScheduledFuture;
import java.util.function.Function;
import org.apache.flink.api.common.eventtime.WatermarkGenerator;
import org.apache.flink.api.common.eventtime.WatermarkOutput;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.operators.TimestampsAndWatermarksOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.time.Times;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.lockstep.Prompt;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/**
 * Flink's watermark generators. They are asked after each row, or at multiples of a period, where Flink's own operator
 * would ask at one interval for the whole job.
 */
final class AssignWatermarksTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Assigning assigning = new Assigning(node.spec(), node.properties());
        return node.ports(node.input()
                .transform("watermarks", node.spec().type(), assigning)
                .setParallelism(1));
    }

    @Override
    public Order order() {
        return Order.KEPT;
    }

    @Override
    public boolean readsClock(NodeProperties node) {
        return node.millis("watermark.every") > 0 || node.has("watermark.idleAfter");
    }

    private static final class Assigning extends AbstractStreamOperator<Row>
            implements OneInputStreamOperator<Row, Row> {
        private final Spec spec;
        private final @Nullable Lazy<Expression> time;
        private final Lazy<WatermarkGenerator<Row>> generator;
        private final long periodMillis;
        private final long idleAfterMillis;
        private final Lazy<WatermarkOutput> watermarks =
                new Lazy<>(() -> new TimestampsAndWatermarksOperator.WatermarkEmitter(output));
        private long nextTick = Times.NEVER;
        private long idleFrom = Times.NEVER;
        private boolean silent;

        Assigning(Spec spec, NodeProperties node) {
            this.spec = spec;
            time = node.find("eventTime", String.class)
                    .map(sql -> new Lazy<>(() -> spec.compile(sql)))
                    .orElse(null);
            generator = new Lazy<>(EventTimes.generator(spec, node));
            periodMillis = node.millis("watermark.every");
            idleAfterMillis = node.millis("watermark.idleAfter");
        }

        @Override
        public void open() throws Exception {
            super.open();

            restartIdleTimeout();
        }

        @Override
        public void processElement(StreamRecord<Row> element) {
            Row row = element.getValue().copy();
            if (time != null) {
                row.setTime(EventTimes.of(row, time.get(), spec));
            }
            output.collect(new StreamRecord<>(row, row.time()));
            generator.get().onEvent(row, row.time(), watermarks.get());
            restartIdleTimeout();
            if (periodMillis == 0) {
                generator.get().onPeriodicEmit(watermarks.get());
            } else if (nextTick == Times.NEVER) {
                nextTick = wakeAt(Times.nextMultiple(now(), periodMillis));
            }
        }

        @Override
        public void processWatermark(Watermark mark) {
            if (mark.equals(Watermark.MAX_WATERMARK)) {
                watermarks.get().emitWatermark(org.apache.flink.api.common.eventtime.Watermark.MAX_WATERMARK);
                idleFrom = Times.NEVER;
                silent = false;
            }
        }

        @Override
        public void processWatermarkStatus(WatermarkStatus upstream) {
            // Only this node's own silence makes it idle.
        }

        private void restartIdleTimeout() {
            silent = false;
            if (idleAfterMillis > 0) {
                idleFrom = wakeAt(now() + idleAfterMillis);
            }
        }

        private long wakeAt(long clock) {
            ScheduledFuture<?> unused = getProcessingTimeService().registerTimer(clock, (Prompt) this::onClock);
            return clock;
        }

        private void onClock(long clock) {
            if (clock >= nextTick) {
                nextTick = Times.NEVER;
                generator.get().onPeriodicEmit(watermarks.get());
            }
            silent |= clock >= idleFrom;
            if (silent) {
                watermarks.get().markIdle();
            }
        }

        private long now() {
            return getProcessingTimeService().getCurrentProcessingTime();
        }
    }
}
