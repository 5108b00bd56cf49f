package org.tideline.engine.sql;

import java.util.List;
import org.apache.calcite.sql.SqlNode;
import org.tideline.engine.pipeline.PropertyTree;
import org.tideline.engine.windowing.WindowShape;

/**
 * The windows that a query asks for.
 *
 * @param properties those of a window node
 * @param partition for sessions, the fields whose values each have their own
 */
record Windowing(PropertyTree properties, List<String> partition, SqlNode place) {
    static final String TIME = "window_time";

    /**
     * For rows that already have their windows, and so are at their last millisecond. These fire, and take a row as
     * late, exactly when those windows do, and have the same end.
     */
    static Windowing ofLastMilliseconds(SqlNode place) {
        return new Windowing(
                PropertyTree.EMPTY.with(WindowShape.KIND.path(), "tumbling").with(WindowShape.SIZE.path(), "1ms"),
                List.of(),
                place);
    }

    boolean isSession() {
        return properties.get(WindowShape.GAP.path()) != null;
    }

    boolean isInEventTime() {
        return properties.get("time") == null;
    }
}
