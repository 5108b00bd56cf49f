package org.tideline.flink.operators;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.flink.api.common.functions.OpenContext;
import org.apache.flink.api.common.state.ValueState;
import org.apache.flink.api.common.typeinfo.Types;
import org.apache.flink.util.Collector;
import org.tideline.engine.data.Row;
import org.tideline.flink.node.Site;

/** Keeps each key's ranking up to date, as a changelog. */
final class RunningTopN extends KeyedRows {
    private final Ranking ranking;
    private transient ValueState<List<Row>> rows;

    RunningTopN(Site node) {
        super(node);
        ranking = new Ranking(node);
    }

    @Override
    public void open(OpenContext context) {
        rows = lasting("rows", Types.LIST(spec.inputType(0)));
    }

    @Override
    public void processElement(Row row, Context context, Collector<Row> out) throws IOException {
        List<Row> held = requireNonNullElse(rows.value(), new ArrayList<>());
        List<Row> before = ranking.best(held);
        ranking.apply(row, held);
        rows.update(held);
        Ranking.update(before, ranking.best(held), out);
    }
}
