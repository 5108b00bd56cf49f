package org.tideline.engine.nodes.windowjoin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.tideline.engine.buffer.HeldRow;
import org.tideline.engine.data.Row;
import org.tideline.engine.join.JoinKeys;
import org.tideline.engine.join.JoinLayout;
import org.tideline.engine.operator.Blueprint;
import org.tideline.engine.operator.Category;
import org.tideline.engine.operator.Description;
import org.tideline.engine.operator.Need;
import org.tideline.engine.operator.OperatorContext;
import org.tideline.engine.operator.OperatorType;
import org.tideline.engine.operator.Planning;
import org.tideline.engine.operator.Preset;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.operator.Tracer;
import org.tideline.engine.parameter.Arguments;
import org.tideline.engine.pipeline.Port;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.text.Message;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Window;
import org.tideline.engine.windowing.KeptRows;
import org.tideline.engine.windowing.WindowFields;
import org.tideline.engine.windowing.WindowKind;
import org.tideline.engine.windowing.WindowShape;
import org.tideline.engine.windowing.WindowSpec;

/** Puts the rows of two inputs into the same windows, and gives every pair in a window when it fires. */
public final class WindowJoinType implements OperatorType {
    private static final Texts TEXTS = Texts.of(WindowJoinType.class);
    private static final Description DESCRIPTION = new Description(
            "window-join",
            TEXTS,
            Category.JOINS,
            Description.Inputs.TWO,
            List.of(Port.MAIN, Port.LATE),
            List.of(
                    WindowShape.KIND,
                    WindowShape.SIZE,
                    WindowShape.SLIDE,
                    WindowShape.STEP,
                    WindowShape.GAP,
                    WindowShape.OFFSET,
                    WindowShape.ALLOWED_LATENESS.tuckedAway(),
                    JoinKeys.MATCH_NULL_KEYS),
            List.of(new Preset(
                    "window-join",
                    TEXTS,
                    PropertyTree.EMPTY
                            .with(WindowShape.KIND.path(), "tumbling")
                            .with(WindowShape.SIZE.path(), "10s"))));

    @Override
    public Description description() {
        return DESCRIPTION;
    }

    @Override
    public Message summary(Arguments arguments) {
        return WindowShape.summary(arguments);
    }

    @Override
    public Blueprint plan(Planning node) {
        JoinKeys.check(node);
        node.require(Need.EVENT_TIME);
        JoinLayout pairs = JoinLayout.ofPairs(node);
        JoinLayout either = JoinLayout.ofEither(node);
        long lateness = node.arguments().get(WindowShape.ALLOWED_LATENESS);
        WindowSpec spec =
                new WindowSpec(node.inputs(), pairs.shape(true, WindowFields.BOTH), TimeDomain.EVENT, lateness, 0);
        WindowKind kind = WindowShape.kindOf(node.arguments(), true);
        return new Blueprint(
                List.of(spec.results(), either.shape(true, List.of())),
                context -> JoinKeys.guarding(
                        kind.operator(spec, new Pairing(spec, pairs, either, context), context), node, context),
                null,
                // The DataStream API joins windows over a union. Flink SQL, in which NULL matches nothing, has two
                // inputs.
                node.arguments().get(JoinKeys.MATCH_NULL_KEYS));
    }

    private static final class Pairing extends KeptRows {
        private final JoinLayout pairs;
        private final JoinLayout either;
        private final Tracer tracer;
        private final Row result;

        Pairing(WindowSpec spec, JoinLayout pairs, JoinLayout either, OperatorContext context) {
            super(spec.inputs(), context);
            this.pairs = pairs;
            this.either = either;
            tracer = new Tracer(context);
            result = new Row(spec.results().schema());
        }

        @Override
        public void evaluate(Object key, Window window, Chain contents, Consumer<Row> results) {
            List<HeldRow> lefts = new ArrayList<>();
            List<HeldRow> rights = new ArrayList<>();
            rowsOf(key, contents).forEach(held -> (held.input() == JoinLayout.LEFT ? lefts : rights).add(held));
            WindowFields.write(window, result, pairs.size());
            for (HeldRow left : lefts) {
                for (HeldRow right : rights) {
                    pairs.write(left.row(), right.row(), result);
                    result.setTime(window.lastMillisecond());
                    tracer.paired(key, left.number(), right.number());
                    results.accept(result);
                }
            }
        }

        @Override
        public Row asLate(int input, Row row) {
            return either.alone(input, row);
        }
    }
}
