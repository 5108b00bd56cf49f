package org.tideline.flink.operators;

import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.api.watermark.Watermark;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.apache.flink.streaming.runtime.watermarkstatus.WatermarkStatus;
import org.tideline.engine.data.Row;
import org.tideline.engine.pipeline.Port;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.flink.node.Translation;
import org.tideline.simulator.flink.TapeEntry;

/** A source whose rows, watermarks and idleness Tideline has put on the tape. */
class ReplayedSource implements Translation {
    @Override
    public Function<String, DataStream<Row>> translate(Site node) {
        Spec spec = node.spec();
        return node.ports(node.beside(node.tape(), node.tape().transform(spec.id(), spec.type(), new Replaying(spec))));
    }

    @Override
    public Order order() {
        return Order.IRRELEVANT;
    }

    private static final class Replaying extends AbstractStreamOperator<Row>
            implements OneInputStreamOperator<TapeEntry, Row> {
        private final Spec spec;

        Replaying(Spec spec) {
            this.spec = spec;
        }

        @Override
        public void processElement(StreamRecord<TapeEntry> element) {
            if (!(element.getValue() instanceof TapeEntry.Sent sent
                    && sent.source().equals(spec.id()))) {
                return;
            }
            if (sent instanceof TapeEntry.Event event) {
                emit(event);
            } else if (sent instanceof TapeEntry.Watermark watermark) {
                output.emitWatermark(new Watermark(watermark.time()));
            } else if (sent instanceof TapeEntry.Idleness idleness) {
                output.emitWatermarkStatus(idleness.idle() ? WatermarkStatus.IDLE : WatermarkStatus.ACTIVE);
            }
        }

        @Override
        public void processWatermark(Watermark endOfTape) {
            // A source that is not bounded sends no final watermark; one that is has its own on the tape.
        }

        private void emit(TapeEntry.Event event) {
            Row row = Rows.fromBytes(event.row(), spec.output(event.port()));
            if (event.port().equals(Port.MAIN)) {
                output.collect(new StreamRecord<>(row, row.time()));
            } else {
                output.collect(spec.tag(event.port()), new StreamRecord<>(row));
            }
        }
    }
}
