package org.tideline.flink.operators;

import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import org.apache.flink.api.common.state.StateTtlConfig;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.state.ValueStateDescriptor;
import org.apache.flink.api.common.typeinfo.TypeInformation;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.functions.KeyedProcessFunction;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;

/** A keyed function of a node, whose values are in Flink's state with the node's time to live. */
abstract class KeyedRows extends KeyedProcessFunction<List<?>, Row, Row> {
    final Spec spec;
    private final long ttlMillis;

    KeyedRows(Site node) {
        spec = node.spec();
        ttlMillis = node.properties().millis("ttl");
    }

    Function<String, DataStream<Row>> after(Site node) {
        return node.ports(node.keyed(0).process(this, spec.type()));
    }

    <T> ValueState<T> expiring(String name, TypeInformation<T> type) {
        ValueStateDescriptor<T> descriptor = new ValueStateDescriptor<>(name, type);
        if (ttlMillis > 0) {
            descriptor.enableTimeToLive(
                    StateTtlConfig.newBuilder(Duration.ofMillis(ttlMillis)).build());
        }
        return getRuntimeContext().getState(descriptor);
    }

    <T> ValueState<T> lasting(String name, TypeInformation<T> type) {
        return getRuntimeContext().getState(new ValueStateDescriptor<>(name, type));
    }
}
