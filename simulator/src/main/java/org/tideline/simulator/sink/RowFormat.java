package org.tideline.simulator.sink;

import java.io.Flushable;
import java.io.IOException;
import org.tideline.engine.data.Row;

/** Writes rows to a stream in one file format. */
interface RowFormat extends Flushable {
    void write(Row row) throws IOException;
}
