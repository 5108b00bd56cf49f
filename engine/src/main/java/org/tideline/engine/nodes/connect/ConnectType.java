package org.tideline.engine.nodes.connect;

import static org.tideline.engine.state.StateTable.ONLY;

import java.util.List;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.join.JoinKeys;
import org.tideline.engine.join.JoinLayout;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Operator;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Output;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.state.StateTable;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.trace.Holding;
import org.tideline.engine.trace.Release;

/** Gives each data row the fields of the latest control row of its key to have arrived. */
public final class ConnectType implements OperatorType {
    private static final Texts TEXTS = Texts.of(ConnectType.class);
    private static final Description DESCRIPTION = new Description(
            "connect",
            TEXTS,
            Category.JOINS,
            Description.Inputs.TWO,
            List.of(Port.MAIN),
            List.of(),
            Preset.blank("connect", TEXTS));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return TEXTS.message("summary");
    }

    @Override
    public Blueprint plan(Planning node) {
        JoinKeys.check(node);
        JoinLayout layout = JoinLayout.ofPairs(node);
        StreamShape results = layout.shape(node.input().timed(), List.of());
        return new Blueprint(List.of(results), context -> new Connect(node.inputs(), layout, results, context));
    }

    private static final class Connect implements Operator {
        private final JoinLayout layout;
        private final OperatorContext context;
        private final Tracer tracer;
        private final JoinKeys keys;
        private final Output output;
        private final StateTable<HeldRow> controls;
        private final Row result;

        Connect(List<StreamShape> inputs, JoinLayout layout, StreamShape results, OperatorContext context) {
            this.layout = layout;
            this.context = context;
            tracer = new Tracer(context);
            keys = new JoinKeys(inputs);
            output = context.output(Port.MAIN);
            controls = context.state().table("control", HeldRow.codec(inputs));
            result = new Row(results.schema());
        }

        @Override
        public void onRow(int input, Row row) {
            Object key = keys.of(input, row);
            if (input == JoinLayout.RIGHT) {
                replaceControl(key, row);
                return;
            }
            HeldRow control = controls.get(key, ONLY);
            if (control != null) {
                tracer.paired(key, context.rowNumber(), control.number());
            }
            layout.write(row, control == null ? null : control.row(), result);
            output.emit(result);
        }

        private void replaceControl(Object key, Row row) {
            HeldRow earlier = context.isTraced() ? controls.get(key, ONLY) : null;
            if (earlier != null) {
                tracer.released(key, earlier.number(), Release.REPLACED);
            }
            controls.put(key, ONLY, new HeldRow(JoinLayout.RIGHT, context.rowNumber(), row.copy()));
            tracer.held(key, Holding.AS_CURRENT);
        }
    }
}
