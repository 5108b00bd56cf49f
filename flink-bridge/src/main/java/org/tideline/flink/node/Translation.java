package org.tideline.flink.node;

import java.util.function.Function;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.tideline.engine.data.Row;

/** Makes Flink's operators for the nodes of one type. */
public interface Translation {
    /** What a node makes of the order in which rows and watermarks reach it. */
    enum Order {
        /** It takes each row by itself. */
        IRRELEVANT,
        /** Its results depend on that order, and leave in it. */
        KEPT,
        /** Its results depend on that order, and Flink does not fix the order of different keys' results. */
        MIXED
    }

    /** Gives the stream of each port. */
    Function<String, DataStream<Row>> translate(Site node);

    default Order order() {
        return Order.MIXED;
    }

    /** Whether the results depend on processing time. */
    default boolean readsClock(NodeProperties node) {
        return node.has("ttl");
    }
}
