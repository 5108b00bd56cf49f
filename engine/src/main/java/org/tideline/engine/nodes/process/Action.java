package org.tideline.engine.nodes.process;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tideline.engine.expression.Expression;
import org.tideline.engine.operator.Condition;
import org.tideline.engine.operator.TimeDomain;

/** What a step does. */
sealed interface Action {
    /** Sets the state value with this index, or without an expression clears it. */
    record Assign(int index, @Nullable Expression value) implements Action {}

    /** Sets or deletes a timer. */
    record Schedule(TimeDomain domain, Expression time, boolean deletes) implements Action {}

    /** Emits a row with these fields. */
    record Emit(String port, Map<String, Expression> fields, boolean timed) implements Action {}

    /** An action with its condition. */
    record Step(Condition when, Action action) {}
}
