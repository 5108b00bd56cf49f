package org.tideline.engine.operator;

import org.tideline.engine.data.Row;

/** One port of a node. */
public interface Output {
    /** Takes the row through all that lies downstream. The sender may reuse it afterwards. */
    void emit(Row row);

    /** Tells the nodes that are wired to it which rows may come next. */
    void foretell(Upcoming rows);

    /** That of all nodes that are wired to it. */
    Calm calm();

    /** The rows must lie within its {@link #calm}. */
    void emit(Stretch rows);

    boolean isWired();
}
