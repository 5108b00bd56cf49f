package org.tideline.flink.node;

import java.io.Serializable;
import java.util.function.ToLongFunction;
import org.apache.flink.streaming.api.operators.AbstractStreamOperator;
import org.apache.flink.streaming.api.operators.OneInputStreamOperator;
import org.apache.flink.streaming.runtime.streamrecord.StreamRecord;
import org.tideline.engine.data.Row;

/** Sets the timestamps of Flink's records, and leaves the watermarks as they are. */
public final class Timestamps extends AbstractStreamOperator<Row> implements OneInputStreamOperator<Row, Row> {
    private final Rule time;

    /** A row's time. */
    @FunctionalInterface
    public interface Rule extends ToLongFunction<Row>, Serializable {}

    Timestamps(Rule time) {
        this.time = time;
    }

    @Override
    public void processElement(StreamRecord<Row> element) {
        output.collect(new StreamRecord<>(element.getValue(), time.applyAsLong(element.getValue())));
    }
}
