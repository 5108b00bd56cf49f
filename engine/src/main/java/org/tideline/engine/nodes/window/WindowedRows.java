package org.tideline.engine.nodes.window;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Row;
import org.tideline.engine.data.Schema;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.KeptRows;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.engine.windowing.WindowKind;
import org.tideline.engine.windowing.WindowSpec;

/** Gives each row once for each of its windows, as Flink SQL's window functions do without GROUP BY. */
final class WindowedRows {
    private final int inputFields;
    private final Row result;

    private WindowedRows(WindowSpec spec) {
        inputFields = spec.inputs().get(0).schema().size();
        result = new Row(spec.results().schema());
    }

    static StreamShape shape(StreamShape input) {
        List<Field> fields = new ArrayList<>(input.schema().fields());
        fields.addAll(WindowFields.BOTH);
        return new StreamShape(new Schema(fields), List.of(), true, input.retracting());
    }

    static Operator operator(WindowKind kind, WindowSpec spec, OperatorContext context) {
        WindowedRows rows = new WindowedRows(spec);
        if (kind instanceof WindowKind.Session) {
            return kind.operator(spec, rows.keptUntilTheEnd(spec, context), context);
        }
        Output output = context.output(Port.MAIN);
        return (input, row) -> {
            for (Window window : kind.windowsOf(spec.domain() == TimeDomain.EVENT ? row.time() : context.now())) {
                output.emit(rows.in(window, row));
            }
        };
    }

    private KeptRows keptUntilTheEnd(WindowSpec spec, OperatorContext context) {
        Tracer tracer = new Tracer(context);
        return new KeptRows(spec.inputs(), context) {
            @Override
            public void evaluate(Object key, Window window, Chain contents, Consumer<Row> results) {
                for (HeldRow held : rowsOf(key, contents)) {
                    tracer.used(key, held.number());
                    results.accept(in(window, held.row()));
                }
            }
        };
    }

    private Row in(Window window, Row row) {
        result.copyFrom(row);
        WindowFields.write(window, result, inputFields);
        result.setTime(window.lastMillisecond());
        return result;
    }
}
