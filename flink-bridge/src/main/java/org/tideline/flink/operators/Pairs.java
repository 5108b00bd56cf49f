package org.tideline.flink.operators;

import java.io.Serializable;
import java.util.List;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.data.Row;
import org.tideline.engine.join.JoinLayout;
import org.tideline.flink.data.Lazy;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;

/** The inputs of a join, and the rows that it makes of them. */
final class Pairs implements Serializable {
    private final Spec spec;
    private final Lazy<JoinLayout> pairs;
    private final Lazy<JoinLayout> either;

    Pairs(Spec spec) {
        this.spec = spec;
        pairs = new Lazy<>(() -> JoinLayout.ofPairs(spec.planning()));
        either = new Lazy<>(() -> JoinLayout.ofEither(spec.planning()));
    }

    /** An input with its timestamps, and without the rows whose key can match nothing. */
    static DataStream<Row> matchable(Site node, int input) {
        DataStream<Row> rows = node.stamped(node.inputs().get(input), Row::time);
        KeySelector<Row, List<?>> key = node.key(input);
        return node.properties().is("matchNullKeys", true)
                ? rows
                : node.beside(rows, rows.filter(row -> !key.getKey(row).contains(null)));
    }

    Row of(Row left, @Nullable Row right, long time) {
        Row pair = spec.newRow();
        pairs.get().write(left, right, pair);
        pair.setTime(time);
        return pair;
    }

    /** For the port {@code late}. */
    Row alone(int input, Row row) {
        return either.get().alone(input, row);
    }
}
