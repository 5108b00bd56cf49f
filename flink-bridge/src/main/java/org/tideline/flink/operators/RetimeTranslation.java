package org.tideline.flink.operators;

import java.time.Instant;
import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.expression.Expression;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.NodeProperties;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;

/** An operator that changes the times of rows, and delays the watermark as Flink SQL does after an interval join. */
final class RetimeTranslation implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Retiming retiming = new Retiming(node.spec(), node.properties());
        return node.ports(node.beside(
                node.input(), node.input().transform("retime", node.spec().type(), retiming)));
    }

    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    @Override
    public boolean readsClock(NodeProperties node) {
        return node.has("clockAs");
    }

    private static final class Retiming extends AbstractStreamOperator<Row>
            implements OneInputStreamOperator<Row, Row> {
        private final Spec spec;
        private final @Nullable Lazy<Expression> time;
        private final @Nullable String clockField;
        private final long holdBackMillis;

        Retiming(Spec spec, NodeProperties node) {
            this.spec = spec;
            time = node.find("eventTime", String.class)
                    .map(field -> new Lazy<>(() -> spec.planning().scope().field(field)))
                    .orElse(null);
            clockField = node.find("clockAs", String.class).orElse(null);
            holdBackMillis = node.millis("holdBack");
        }

        @Override
        public void processElement(StreamRecord<Row> element) {
            Row row = element.getValue();
            Row result = Rows.startingWith(row, spec);
            if (clockField != null) {
                long now = getProcessingTimeService().getCurrentProcessingTime();
                result.set(result.schema().indexOf(clockField), Instant.ofEpochMilli(now));
            }
            if (time != null) {
                result.setTime(EventTimes.of(row, time.get(), spec));
            }
            output.collect(new StreamRecord<>(result, result.time()));
        }

        @Override
        public void processWatermark(Watermark mark) {
            output.emitWatermark(
                    mark.equals(Watermark.MAX_WATERMARK) ? mark : new Watermark(mark.getTimestamp() - holdBackMillis));
        }
    }
}
