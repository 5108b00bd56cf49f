package org.tideline.flink.lockstep;

import java.util.List;
import java.util.Objects;
import org.apache.flink.api.common.typeutils.TypeSerializer;
import org.apache.flink.runtime.event.WatermarkEvent;
import org.apache.flink.streaming.api.operators.Output;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.LatencyMarker;
import org.apache.flink.streaming.runtime.streamrecord.RecordAttributes;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.tasks.ExceptionInChainedOperatorException;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.apache.flink.util.InstantiationUtil;
import org.apache.flink.util.OutputTag;
import org.apache.flink.util.function.ThrowingConsumer;
import org.jspecify.annotations.Nullable;

/** The output of a running operator. It takes each record through all that lies downstream before the next. */
final class Outlet implements Output<StreamRecord<Object>> {
    private final List<Wire> wires;

    /** What goes to a keyed operator is serialised, as on the network. Flink SQL's operators count on that. */
    record Wire(Stage.Link link, Inlet inlet, @Nullable TypeSerializer<Object> serializer) {}

    Outlet(List<Wire> wires) {
        this.wires = wires;
    }

    @Override
    public void collect(StreamRecord<Object> element) {
        send(null, element);
    }

    @Override
    public <X> void collect(OutputTag<X> tag, StreamRecord<X> element) {
        send(tag, element);
    }

    @Override
    public void emitWatermark(Watermark watermark) {
        toEach(wire -> wire.inlet.valve().inputWatermark(watermark, wire.link.channel(), wire.inlet));
    }

    @Override
    public void emitWatermarkStatus(WatermarkStatus status) {
        toEach(wire -> wire.inlet.valve().inputWatermarkStatus(status, wire.link.channel(), wire.inlet));
    }

    @Override
    public void emitLatencyMarker(LatencyMarker marker) {}

    @Override
    public void emitRecordAttributes(RecordAttributes attributes) {}

    @Override
    public void emitWatermark(WatermarkEvent event) {}

    @Override
    public void close() {}

    private void send(@Nullable OutputTag<?> tag, StreamRecord<?> element) {
        Object value = element.getValue();
        toEach(wire -> {
            if (Objects.equals(tag, wire.link.tag())) {
                Object sent = wire.serializer == null
                        ? value
                        : InstantiationUtil.deserializeFromByteArray(
                                wire.serializer, InstantiationUtil.serializeToByteArray(wire.serializer, value));
                wire.inlet.emitRecord(
                        element.hasTimestamp()
                                ? new StreamRecord<>(sent, element.getTimestamp())
                                : new StreamRecord<>(sent));
            }
        });
    }

    private void toEach(ThrowingConsumer<Wire, Exception> work) {
        for (Wire wire : wires) {
            try {
                work.accept(wire);
            } catch (Exception e) {
                throw e instanceof ExceptionInChainedOperatorException known
                        ? known
                        : new ExceptionInChainedOperatorException(e);
            }
        }
    }
}
