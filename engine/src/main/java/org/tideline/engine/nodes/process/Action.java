package org.tideline.engine.nodes.process;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.operator.TimeDomain;
import org.tideline.engine.text.Texts;
import org.tideline.engine.time.Times;

/** What a step does. */
public sealed interface Action {
    /** Sets the state value with this index, or without an expression clears it. */
    record Assign(int index, @Nullable Expression value) implements Action {}

    /** Sets or deletes a timer. */
    record Schedule(TimeDomain domain, Expression time, boolean deletes) implements Action {
        private static final Texts TEXTS = Texts.of(Action.class);

        /** Timers that set timers could keep a run going for ever. Each row that the node has had allows a few more. */
        private static final long MOST_CHAINED_TIMERS = 1_000_000;

        private static final long MORE_FOR_EACH_ROW = 10;

        /** Fails unless a timer may be set, as the last of so many since the node's latest row. */
        public static void check(long time, long chained, long rows) {
            if (!Times.isInRange(time)) {
                throw TEXTS.error("at.outOfRange", time);
            }
            if (chained > MOST_CHAINED_TIMERS + MORE_FOR_EACH_ROW * rows) {
                throw TEXTS.error("timers.endless", MOST_CHAINED_TIMERS);
            }
        }
    }

    /** Emits a row with these fields. */
    record Emit(String port, Map<String, Expression> fields, boolean timed) implements Action {}

    /** An action with its condition. */
    record Step(Condition when, Action action) {}
}
