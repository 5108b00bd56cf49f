package org.tideline.simulator.recording;

import java.time.ZoneId;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import org.tideline.engine.data.Cell;
import org.tideline.engine.data.Type;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.expression.Expressions;
import org.tideline.engine.expression.Scope;
import org.tideline.engine.text.Hints;
import org.tideline.engine.text.Texts;
import org.tideline.simulator.recording.columns.Budget;
import org.tideline.simulator.recording.columns.Column;
import org.tideline.simulator.recording.columns.Range;
import org.tideline.simulator.run.Cancellation;

/** Steps worth stopping at, in order. A step may be there more than once. */
public record Landmarks(int count, IntUnaryOperator stepOf) {
    public static final Landmarks NONE = new Landmarks(0, index -> 0);

    private static final Texts TEXTS = Texts.of(Landmarks.class);

    public static Landmarks watermarks(NodeLog node) {
        return of(node.watermark().steps());
    }

    /** Of its windows; or, if it has none, of its timers, and the steps in which it gives rows. */
    public static Landmarks firings(NodeLog node) {
        return of(node.hasWindows() ? node.firings().steps() : node.deeds().firingSteps);
    }

    public static Landmarks checkpoints(Steps steps) {
        return of(steps.barriers());
    }

    public static Landmarks tooLate(NodeLog node) {
        return ofRows(node, node.rows().tooLate());
    }

    public static Landmarks lateUpdates(NodeLog node) {
        return ofRows(node, node.rows().lateUpdates());
    }

    /**
     * The steps in which the node receives a row that meets a condition. This reads all of its rows.
     *
     * @throws TidelineException if that is no condition on the fields which the run has read
     */
    public static Landmarks matching(NodeLog node, String condition, ZoneId zone) {
        RowLog rows = node.rows();
        // Of several inputs, each has fields of its own; the output has them all.
        boolean several = rows.ports().size() > 1;
        PortLog port = several ? node.results() : rows.ports().get(0);
        Expression test = Expressions.compile(condition, new Scope(port.schema(), true, zone, field -> {
            if (port.size() > 0 && !port.hasValues(port.schema().indexOf(field.name()))) {
                throw TEXTS.error("condition.unread", Hints.excerpt(field.name()));
            }
        }));
        if (test.type() != Type.Scalar.BOOLEAN) {
            throw TEXTS.error("condition.notBoolean", test.type().toString());
        }
        Column steps = new Column(new Budget());
        Cell result = new Cell();
        for (int index = 0; index < port.size(); index++) {
            Cancellation.check();
            if (test.evaluate(port.row(index), result) && result.word != 0) {
                steps.add(port.steps().get(index));
            }
        }
        return of(steps);
    }

    /** The first after this step. */
    public OptionalInt after(int step) {
        int passed = countUpTo(step);
        return passed < count ? OptionalInt.of(stepOf.applyAsInt(passed)) : OptionalInt.empty();
    }

    /** The last before this step. */
    public OptionalInt before(int step) {
        int passed = countUpTo(step - 1);
        return passed > 0 ? OptionalInt.of(stepOf.applyAsInt(passed - 1)) : OptionalInt.empty();
    }

    private int countUpTo(int step) {
        return Range.upTo(count).countWhile(index -> stepOf.applyAsInt(index) <= step);
    }

    private static Landmarks of(Column steps) {
        return new Landmarks(steps.size(), steps::getInt);
    }

    private static Landmarks ofRows(NodeLog node, Column places) {
        return new Landmarks(places.size(), index -> node.rows().steps().getInt(places.getInt(index)));
    }
}
