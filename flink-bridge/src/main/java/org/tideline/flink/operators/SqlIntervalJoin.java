package org.tideline.flink.operators;

import static org.tideline.engine.join.JoinLayout.LEFT;
import static org.tideline.engine.join.JoinLayout.RIGHT;

import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.java.functions.KeySelector;
import org.apache.flink.streaming.api.datastream.DataStream;
import org.apache.flink.streaming.api.datastream.SingleOutputStreamOperator;
import org.apache.flink.table.data.GenericRowData;
import org.apache.flink.table.data.RowData;
import org.apache.flink.table.runtime.generated.GeneratedJoinCondition;
import org.apache.flink.table.runtime.operators.join.FlinkJoinType;
import org.apache.flink.table.runtime.operators.join.interval.IntervalJoinFunction;
import org.apache.flink.table.runtime.operators.join.interval.RowTimeIntervalJoin;
import org.apache.flink.table.runtime.typeutils.InternalTypeInfo;
import org.apache.flink.table.types.logical.BigIntType;
import org.apache.flink.table.types.logical.VarBinaryType;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.engine.state.StateOutput;
import org.tideline.engine.state.Values;
import org.tideline.engine.text.Texts;
import org.tideline.flink.node.Site;
import org.tideline.flink.node.Spec;
import org.tideline.simulator.flink.Caveat;

/** Flink SQL's interval join, over records that hold a row's time, its key and the row itself as bytes. */
public final class SqlIntervalJoin {
    private static final int TIME = 0;
    private static final int KEY = 1;
    private static final int ROW = 2;
    private static final InternalTypeInfo<RowData> KEYS = InternalTypeInfo.ofFields(new VarBinaryType());
    private static final InternalTypeInfo<RowData> RECORDS =
            InternalTypeInfo.ofFields(new BigIntType(), KEYS.toRowType(), new VarBinaryType());

    private SqlIntervalJoin() {}

    /** Flink clears expired rows when it gets round to it, which depends on the other keys of a subtask. */
    public static void noteLingering(Site node) {
        node.caveat(Texts.of(Rows.class).message("caveat.lingering", node.spec().id()), Caveat.Reach.RARE_ROWS);
    }

    static SingleOutputStreamOperator<Row> of(Site node) {
        noteLingering(node);
        Spec spec = node.spec();
        long lower = node.properties().millis("lower");
        long upper = node.properties().millis("upper");
        Pairs pairs = new Pairs(spec);
        KeySelector<RowData, RowData> key =
                held -> KEYS.toRowSerializer().toBinaryRow(held.getRow(KEY, 1)).copy();
        RowTimeIntervalJoin join = new RowTimeIntervalJoin(
                FlinkJoinType.INNER, -upper, -lower, 0, 0, RECORDS, RECORDS, new Matching(), TIME, TIME);
        return records(node, LEFT)
                .connect(records(node, RIGHT))
                .keyBy(key, key, KEYS)
                .process(join, InternalTypeInfo.ofFields(RECORDS.toRowType(), RECORDS.toRowType()))
                .map(
                        both -> {
                            Row left = rowIn(both, LEFT, spec);
                            Row right = rowIn(both, RIGHT, spec);
                            return pairs.of(left, right, Math.max(left.time(), right.time()));
                        },
                        spec.type());
    }

    private static DataStream<RowData> records(Site node, int input) {
        DataStream<Row> rows = Pairs.matchable(node, input);
        KeySelector<Row, List<?>> key = node.key(input);
        return node.beside(
                rows,
                rows.map(
                        row -> {
                            StateOutput keyBytes = new StateOutput();
                            Values.write(key.getKey(row), keyBytes);
                            return GenericRowData.of(
                                    row.time(), GenericRowData.of(keyBytes.toByteArray()), Rows.toBytes(row));
                        },
                        RECORDS));
    }

    private static Row rowIn(RowData both, int input, Spec spec) {
        return Rows.fromBytes(both.getRow(input, ROW + 1).getBinary(ROW), spec.input(input));
    }

    /** In place of the condition that Flink's planner would generate: all rows within the interval match. */
    private static final class Matching extends IntervalJoinFunction {
        Matching() {
            super(new GeneratedJoinCondition("", "", new Object[0]), RECORDS, new boolean[0]);
        }

        @Override
        public void open(OpenContext context) {
            // There is nothing to compile.
        }

        @Override
        public void join(RowData left, RowData right, Collector<RowData> out) {
            out.collect(GenericRowData.of(left, right));
        }
    }
}
