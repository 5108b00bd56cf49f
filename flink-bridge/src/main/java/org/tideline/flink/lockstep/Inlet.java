package org.tideline.flink.lockstep;

import org.apache.flink.runtime.event.WatermarkEvent;
import org.apache.flink.streaming.api.operators.Input;
import org.apache.flink.streaming.api.operators.StreamOperator;
import org.apache.flink.streaming.api.operators.TwoInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.io.PushingAsyncDataInput;
import org.apache.flink.streaming.runtime.io.RecordProcessorUtils;
import org.apache.flink.streaming.runtime.streamrecord.LatencyMarker;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.StatusWatermarkValve;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.apache.flink.util.function.ThrowingConsumer;

/** One input of a running operator. Where several edges lead to it, Flink's valve combines their watermarks. */
final class Inlet implements PushingAsyncDataInput.DataOutput<Object> {
    private final ThrowingConsumer<StreamRecord<Object>, Exception> records;
    private final ThrowingConsumer<Watermark, Exception> watermarks;
    private final ThrowingConsumer<WatermarkStatus, Exception> statuses;
    private final StatusWatermarkValve valve;

    @SuppressWarnings("unchecked") // Flink checked the types when it made the graph.
    Inlet(StreamOperator<?> operator, Stage.Link link) {
        valve = new StatusWatermarkValve(link.channels());
        if (operator instanceof TwoInputStreamOperator) {
            TwoInputStreamOperator<Object, Object, ?> two = (TwoInputStreamOperator<Object, Object, ?>) operator;
            records = link.second()
                    ? RecordProcessorUtils.getRecordProcessor2(two)
                    : RecordProcessorUtils.getRecordProcessor1(two);
            watermarks = link.second() ? two::processWatermark2 : two::processWatermark1;
            statuses = link.second() ? two::processWatermarkStatus2 : two::processWatermarkStatus1;
        } else {
            Input<Object> one = (Input<Object>) operator;
            records = RecordProcessorUtils.getRecordProcessor(one);
            watermarks = one::processWatermark;
            statuses = one::processWatermarkStatus;
        }
    }

    StatusWatermarkValve valve() {
        return valve;
    }

    @Override
    public void emitRecord(StreamRecord<Object> element) throws Exception {
        records.accept(element);
    }

    @Override
    public void emitWatermark(Watermark watermark) throws Exception {
        watermarks.accept(watermark);
    }

    @Override
    public void emitWatermarkStatus(WatermarkStatus status) throws Exception {
        statuses.accept(status);
    }

    @Override
    public void emitLatencyMarker(LatencyMarker marker) {}

    @Override
    public void emitRecordAttributes(RecordAttributes attributes) {}

    @Override
    public void emitWatermark(WatermarkEvent event) {}
}
