package org.tideline.engine.nodes.process;

import java.util.List;
import org.tideline.engine.data.Field;
import org.tideline.engine.data.Schema;
import org.tideline.engine.data.Type;

/**
 * A list of steps, and what they read: the fields of the row or the key, then the state, then the clock and the
 * watermark, and for a timer its time and its domain.
 *
 * @param firstState where the state begins in {@code readable}
 * @param whole the fields that a step emits if it names none
 */
public record Routine(List<Action.Step> steps, Schema readable, int firstState, List<String> whole) {
    static final List<Field> CLOCKS =
            List.of(new Field("clock_time", Type.Scalar.TIMESTAMP), new Field("watermark_time", Type.Scalar.TIMESTAMP));
    static final List<Field> TIMER =
            List.of(new Field("timer_time", Type.Scalar.TIMESTAMP), new Field("timer_domain", Type.Scalar.STRING));
}
