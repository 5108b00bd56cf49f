package org.tideline.codegen.datastream;

import org.jspecify.annotations.Nullable;

/**
 * A variable of the job that holds a stream.
 *
 * @param key the record that it is keyed by, if it is a KeyedStream
 */
record Wire(String variable, RowType type, @Nullable RowType key) {
    @Override
    public String toString() {
        return variable;
    }
}
