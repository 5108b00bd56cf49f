package org.tideline.engine.windowing;

import java.util.List;
import org.tideline.engine.operator.RowKey;
import org.tideline.engine.operator.StreamShape;
import org.tideline.engine.operator.TimeDomain;

/**
 * What windows of every kind have in common.
 *
 * @param results if they retract, a window gives one row at most, which starts with the key and the window
 * @param emitEveryMillis 0 for no early firings
 */
public record WindowSpec(
        List<StreamShape> inputs, StreamShape results, TimeDomain domain, long latenessMillis, long emitEveryMillis) {
    RowKey[] newKeys() {
        return inputs.stream().map(RowKey::new).toArray(RowKey[]::new);
    }
}
